import type { Start } from "@pelikone/opigs-game";
import type { JSX } from "preact";
import { inLanguage } from "./in-language.ts";

export function SeedField(): JSX.Element {
  return (
    <label class="field">
      {inLanguage("Seed", "Siemenluku")}
      <input
        id="seed"
        type="text"
        inputMode="numeric"
        size={9}
        pattern="[+\-]?\d{1,100}"
        placeholder={inLanguage("random", "arvotaan")}
        title={inLanguage("A whole number repeats a game", "Kokonaisluku toistaa saman pelin")}
      />
    </label>
  );
}

/** Begins a game from the seed in the field, if the screen has one. If that is no number, the field says so instead. */
export function withSeed(begin: (start: Partial<Start>) => void): void {
  const field = document.querySelector<HTMLInputElement>("#seed");
  if (!field || field.reportValidity()) begin(field?.value ? { seed: BigInt(field.value) } : {});
}
