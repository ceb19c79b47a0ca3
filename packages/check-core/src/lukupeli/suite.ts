import type { Case, Failure, Suite, Turn } from "../case.ts";
import { firstDifference } from "../difference.ts";
import { CASES, type LukupeliCase, type Python } from "./cases.ts";

const OTHER_NUMBERS: Record<Python, string> = {
  2: "these are Python 3's numbers, and the assignment has Python 2's; --python 3 checks against them",
  3: "these are Python 2's numbers; leave out --python 3 to check against them",
};

const ASK = "Anna seuraava arvaus.\n";

function dialogueOf(seed: string, secret: number, guesses: number[]): Turn[] {
  const turns: Turn[] = [{ prompt: "Anna siemenluku.\n", line: seed }];
  let answer = "Ajattelen lukua valilta 1-1000. Arvaa, mika se on!\n";
  for (const guess of guesses.slice(0, guesses.indexOf(secret) + 1)) {
    turns.push({ prompt: answer + ASK, line: String(guess) });
    answer = `Vaarin, luku on ${guess < secret ? "suurempi" : "pienempi"}!\n`;
  }
  return [
    ...turns,
    { prompt: `Arvasit oikein, luku todellakin on ${secret}\nKaytit ${turns.length - 1} arvauskertaa.\n` },
  ];
}

function caseOf({ name, about, seed, secret, misses }: LukupeliCase, python: Python): Case {
  const otherSecret = secret[python === "2" ? "3" : "2"];
  // A right program stops before the last guess. One with the other Python's number gives itself away by it.
  const guesses = [...misses, secret[python], otherSecret];

  const dialogue = dialogueOf(seed, secret[python], guesses);

  function compare(stdout: string): Failure | undefined {
    const failure = firstDifference("the output", dialogue.map(({ prompt }) => prompt).join(""), stdout);
    if (!failure) return undefined;
    const drewOther = otherSecret !== secret[python] && stdout.includes(`todellakin on ${otherSecret}`);
    return drewOther ? { ...failure, hint: OTHER_NUMBERS[python] } : failure;
  }

  const input = `${[seed, ...guesses].join("\n")}\n`;
  return {
    name,
    about,
    weight: 1,
    dialogue,
    setup: () => ({ files: {}, runs: [[]], input }),
    compare,
    judge: ({ status }) => (status === 0 ? undefined : { message: `it crashed with exit status ${status}` }),
  };
}

/** The guessing game, worth 150 points, with the numbers of Python 2 or 3. */
export function lukupeliSuite(python: "2" | "3" = "2"): Suite {
  return { name: "lukupeli", points: 150, cases: CASES.map((data) => caseOf(data, python)) };
}
