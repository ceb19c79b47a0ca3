import type { Case, Failure, Outcome } from "../case.ts";
import { firstDifference } from "../difference.ts";
import { CASES, type LukupeliCase, type Python } from "./cases.ts";

const OTHER_NUMBERS: Record<Python, string> = {
  2: "these are Python 3's numbers, and the assignment has Python 2's; --python 3 checks against them",
  3: "these are Python 2's numbers; leave out --python 3 to check against them",
};

function dialogue(secret: number, guesses: number[]): string {
  const misses = guesses.slice(0, guesses.indexOf(secret));
  return [
    "Anna siemenluku.",
    "Ajattelen lukua valilta 1-1000. Arvaa, mika se on!",
    ...misses.flatMap((guess) => [
      "Anna seuraava arvaus.",
      `Vaarin, luku on ${guess < secret ? "suurempi" : "pienempi"}!`,
    ]),
    "Anna seuraava arvaus.",
    `Arvasit oikein, luku todellakin on ${secret}`,
    `Kaytit ${misses.length + 1} arvauskertaa.\n`,
  ].join("\n");
}

function caseOf({ name, about, seed, secret, misses }: LukupeliCase, python: Python): Case {
  const otherSecret = secret[python === "2" ? "3" : "2"];
  // A right program stops before the last guess. One with the other Python's number gives itself away by it.
  const guesses = [...misses, secret[python], otherSecret];

  function judge({ stdout, status }: Outcome): Failure | undefined {
    const failure = firstDifference("the output", dialogue(secret[python], guesses), stdout);
    if (!failure) return status === 0 ? undefined : { message: `it crashed with exit status ${status}` };
    const drewOther = otherSecret !== secret[python] && stdout.includes(`todellakin on ${otherSecret}`);
    return drewOther ? { ...failure, hint: OTHER_NUMBERS[python] } : failure;
  }

  const input = `${[seed, ...guesses].join("\n")}\n`;
  return { name, about, readsClock: false, setup: () => ({ files: {}, runs: [[]], input }), judge };
}

export function lukupeliSuite(python: Python): Case[] {
  return CASES.map((data) => caseOf(data, python));
}
