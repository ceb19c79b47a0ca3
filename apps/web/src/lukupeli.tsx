import { answerTo, pythonInt, secretOf, WORDING } from "@pelikone/lukupeli-game";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLanguage } from "./language.tsx";
import { load, store } from "./storage.ts";

const MAX = 1000n;
const LABELS = {
  fi: {
    send: "Vastaa",
    again: "Uusi peli",
    notWhole: "Anna kokonaisluku.",
    about: "Salainen luku on sama, jonka Python arpoo siemenluvustasi.",
  },
  en: {
    send: "Answer",
    again: "New game",
    notWhole: "Enter a whole number.",
    about: "The secret is the very number that Python draws from your seed.",
  },
};

/** A game is its Python and the numbers that have been typed: the seed, and then the guesses. */
export default function Lukupeli(): JSX.Element {
  const [language, languages] = useLanguage();
  const [[python, ...typed], setGame] = useState(() =>
    (load("setting", "lukupeli")?.text ?? "2.7").split(" "),
  );
  const [say, labels, version] = [WORDING[language], LABELS[language], python === "3" ? "3" : "2.7"] as const;
  const [seed, ...guesses] = typed.flatMap((text) => pythonInt(text) ?? []);
  const secret = seed === undefined ? undefined : secretOf(seed, MAX, version);
  const isWon = secret !== undefined && guesses.at(-1) === secret;
  const [field, again] = [useRef<HTMLInputElement>(null), useRef<HTMLButtonElement>(null)];
  const wasWon = useRef(isWon);
  // The field goes with the winning guess, and comes back with a new game. The focus follows.
  useLayoutEffect(() => {
    if (isWon !== wasWon.current) (isWon ? again : field).current?.focus();
    wasWon.current = isWon;
  }, [isWon]);
  function update(...game: string[]): void {
    store("setting", "lukupeli", "", game.join(" "));
    setGame(game);
  }
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const input = (event.currentTarget as HTMLFormElement).elements[0] as HTMLInputElement;
    update(version, ...typed, String(pythonInt(input.value)));
    input.value = "";
  }
  return (
    <div class="page narrow" lang={language}>
      <div class="heading">
        <h1>Lukupeli</h1>
        {languages}
      </div>
      <p class="muted">{labels.about}</p>
      <section class="panel">
        {secret !== undefined && <p class="prose">{say.thinking(MAX)}</p>}
        <ol class="guesses" aria-live="polite">
          {guesses.map((guess, index) => (
            <li key={index} class={guess === secret ? "good" : ""}>
              <b>{String(guess)}</b> <span>{answerTo(guess, secret ?? 0n, index + 1, say).join(". ")}</span>
            </li>
          ))}
        </ol>
        {!isWon && (
          <form class="row" onSubmit={submit}>
            <label class="field">
              {secret === undefined ? say.askSeed : say.askGuess}
              <input
                ref={field}
                type="text"
                inputMode="numeric"
                size={8}
                maxLength={1000}
                required
                pattern=" *[+\-]?[0-9]+ *"
                title={labels.notWhole}
                autocomplete="off"
              />
            </label>
            <button type="submit" class="primary">
              {labels.send}
            </button>
          </form>
        )}
      </section>
      <div class="row">
        <button type="button" ref={again} onClick={() => update(version)}>
          {labels.again}
        </button>
        <div class="segments">
          {["2.7", "3"].map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === version}
              disabled={secret !== undefined}
              onClick={() => update(each)}
            >
              Python {each}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
