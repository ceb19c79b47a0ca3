import { entryChances, type Hint, type Menu, percent } from "@pelikone/opigs-game";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Transcript } from "./transcript.tsx";

interface Props {
  menu: Menu;
  hints: Hint[];
  onAnswer: (number: number) => void;
}

/** The entries keep the command line's numbers, which are their keys. The page has its own ways to show, save and quit. */
export function Choices({ menu, hints, onAnswer }: Props): JSX.Element {
  const chances = entryChances(menu, hints);
  const best = Math.max(...chances.map((chance) => chance ?? 0));
  useLayoutEffect(() => {
    const pressed = ({ key, ctrlKey, metaKey, altKey, repeat, target }: KeyboardEvent): void => {
      const entry = /^\d$/.test(key) && menu.entries[Number(key)];
      const isTyping = target instanceof HTMLInputElement && target.type === "text";
      if (
        entry &&
        entry.choices.length > 0 &&
        !entry.refusal &&
        !(ctrlKey || metaKey || altKey || repeat || isTyping)
      )
        onAnswer(Number(key));
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });
  return (
    <section class={`choices ${menu.title === "" ? "in-a-row" : ""}`} aria-label={menu.title || "Your turn"}>
      <Transcript
        lines={menu.lead.filter(({ tone, text }) => tone === "heading" || text.endsWith("weapon."))}
      />
      <h3>{menu.title || "Your turn"}</h3>
      <div>
        {menu.entries.map(({ label, note, refusal, choices }, number) => {
          const chance = chances[number];
          if ((choices.length === 0 && !refusal) || (refusal && menu.title === "")) return null;
          return (
            <button
              key={number}
              type="button"
              class="choice"
              disabled={!!refusal}
              onClick={() => onAnswer(number)}
            >
              <kbd>{number}</kbd>
              <span class="words">
                {label} <small>{refusal ?? note}</small>
              </span>
              {chance !== undefined && (
                <span class={`chance ${chance > best - 1e-9 ? "good" : ""}`}>{percent(chance)}</span>
              )}
            </button>
          );
        })}
      </div>
    </section>
  );
}
