import { PythonRandom } from "@pelikone/seeded-rng";
import type { Wording } from "./wording.ts";

/** What `random.seed(seed); random.randint(1, max)` gives. */
export function secretOf(seed: bigint, max: bigint, version: "2.7" | "3"): bigint {
  return new PythonRandom(seed, { version }).randint(1n, max);
}

/** The lines that answer a guess. `count` includes this one. */
export function answerTo(guess: bigint, secret: bigint, count: number, say: Wording): string[] {
  if (guess === secret) return [say.right(secret), say.guessesUsed(count)];
  return [guess < secret ? say.tooSmall : say.tooLarge];
}
