export interface Wording {
  askSeed: string;
  thinking: (max: bigint) => string;
  askGuess: string;
  tooSmall: string;
  tooLarge: string;
  right: (secret: bigint) => string;
  guessesUsed: (guesses: number) => string;
}

// The assignment fixes the Finnish lines, missing umlauts and all.
export const WORDING: Record<"fi" | "en", Wording> = {
  fi: {
    askSeed: "Anna siemenluku.",
    thinking: (max) => `Ajattelen lukua valilta 1-${max}. Arvaa, mika se on!`,
    askGuess: "Anna seuraava arvaus.",
    tooSmall: "Vaarin, luku on suurempi!",
    tooLarge: "Vaarin, luku on pienempi!",
    right: (secret) => `Arvasit oikein, luku todellakin on ${secret}`,
    guessesUsed: (guesses) => `Kaytit ${guesses} arvauskertaa.`,
  },
  en: {
    askSeed: "Enter a seed.",
    thinking: (max) => `I am thinking of a number from 1 to ${max}. Guess what it is!`,
    askGuess: "Enter your next guess.",
    tooSmall: "Wrong, the number is larger!",
    tooLarge: "Wrong, the number is smaller!",
    right: (secret) => `You guessed right, the number is indeed ${secret}`,
    guessesUsed: (guesses) => `You used ${guesses} ${guesses === 1 ? "guess" : "guesses"}.`,
  },
};
