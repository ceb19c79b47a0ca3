import { entryHints, type Hint, hintText, type Menu, type Sheet } from "@pelikone/opigs-game";
import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Health, Legend } from "./sheet.tsx";
import { TellingContext } from "./telling.ts";
import { Transcript } from "./transcript.tsx";
import { afterKey } from "./typed-number.ts";

interface Props {
  menu: Menu;
  sheet: Sheet;
  /** Absent unless they are wanted. */
  hints: Hint[] | undefined;
  onAnswer: (number: number) => void;
}

const DIGITS = 10;

function useNumberKeys({ entries }: Menu, answer: (number: number) => void): string {
  const typed = useRef("");
  const [shown, setShown] = useState("");
  useLayoutEffect(() => {
    const pressed = (event: KeyboardEvent): void => {
      const { key, ctrlKey, metaKey, altKey, repeat, target } = event;
      const isTyping = target instanceof HTMLInputElement && target.type === "text";
      if (ctrlKey || metaKey || altKey || repeat || isTyping || document.querySelector("dialog[open]"))
        return;
      const { picked, ...next } = afterKey(typed.current, key, entries.length);
      typed.current = next.typed;
      setShown(next.typed);
      if (picked === undefined) return;
      event.preventDefault();
      if (entries[picked]?.choices.length && !entries[picked].refusal) answer(picked);
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });
  useLayoutEffect(() => {
    typed.current = "";
    setShown("");
  }, [entries]);
  return shown;
}

/** The entries keep the command line's numbers, which are their keys. The page has its own ways to show, save and quit. */
export function Choices({ menu, sheet: { hero, foe }, hints, onAnswer }: Props): JSX.Element {
  const { words, authors } = useContext(TellingContext);
  const advice = entryHints(menu, hints ?? []);
  const typed = useNumberKeys(menu, onAnswer);
  const isBattle = menu.title === "";
  const isAboutScores = menu.entries.some(
    ({ choices: [first] }) => first?.type === "hero" || first?.type === "raise",
  );
  return (
    <section class={`choices ${isBattle ? "in-a-row" : ""}`} aria-label={menu.title || words.yourTurn}>
      <Transcript lines={menu.lead.filter(({ tone }) => tone === "heading" || tone === "mild")} />
      {hero && foe && (
        <div class="fighters">
          <Health name={hero.name} hp={hero.hp} maxHp={hero.maxHp} />
          <Health {...foe} />
        </div>
      )}
      {isAboutScores && <Legend isOpen />}
      <h3>{menu.title || words.yourTurn}</h3>
      <div class="entries">
        {menu.entries.map(({ label, note, refusal, isUnlisted, choices }, number) => {
          const hint = advice[number];
          if (isUnlisted || (choices.length === 0 && !refusal)) return null;
          return (
            <button
              key={number}
              type="button"
              class={`choice ${typed === String(number) ? "typed" : ""}`}
              disabled={!!refusal}
              title={isBattle ? refusal : undefined}
              onClick={() => onAnswer(number)}
            >
              <kbd>{number}</kbd>
              <span class="words">
                <bdi {...(choices[0]?.type === "choose" && authors)}>{label}</bdi>{" "}
                <small>{isBattle && refusal ? "" : (refusal ?? note)}</small>
              </span>
              {hints && (hint || isBattle) && (
                <span class={`chance ${hint?.isBest ? "good" : ""}`}>
                  {hint && hintText(hint, menu, 1)}
                  {hint?.isBest && <small>{words.best}</small>}
                </span>
              )}
            </button>
          );
        })}
      </div>
      {menu.entries.length > DIGITS && <p class="muted">{words.typeNumber}</p>}
    </section>
  );
}
