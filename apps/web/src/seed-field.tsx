import type { Start } from "@pelikone/opigs-game";
import type { JSX } from "preact";

export function SeedField(): JSX.Element {
  return (
    <label class="field">
      Seed
      <input
        id="seed"
        type="text"
        inputMode="numeric"
        size={9}
        pattern="[+\-]?\d{1,100}"
        placeholder="random"
        title="A whole number repeats a game"
      />
    </label>
  );
}

/** Begins a game from the seed in the field, if the screen has one. If that is no number, the field says so instead. */
export function withSeed(begin: (start: Partial<Start>) => void): void {
  const field = document.querySelector<HTMLInputElement>("#seed");
  if (!field || field.reportValidity()) begin(field?.value ? { seed: BigInt(field.value) } : {});
}
