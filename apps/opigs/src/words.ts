// What the command itself says to a reader during a game.
import type { Language } from "@pelikone/opigs-game";

interface Words {
  seed(seed: bigint): string;
  resuming(seed: bigint): string;
  saved(command: string): string;
  more: string;
}

export const WORDS: Record<Language, Words> = {
  en: {
    seed: (seed) => `Seed: ${seed}`,
    resuming: (seed) => `Resuming the game with seed ${seed}.`,
    saved: (command) => `Saved. To go on: ${command}`,
    more: "-- more --",
  },
  fi: {
    seed: (seed) => `Siemenluku: ${seed}`,
    resuming: (seed) => `Peli jatkuu, siemenluku ${seed}.`,
    saved: (command) => `Tallennettu. Jatka näin: ${command}`,
    more: "-- lisää --",
  },
};
