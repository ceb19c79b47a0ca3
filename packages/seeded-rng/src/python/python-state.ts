import { TWO_32 } from "../bounded.ts";
import { badState, wholeNumbers } from "../state.ts";
import { STATE_WORDS } from "./twister.ts";

/** What `json.dumps(random.getstate())` holds: 3, then 624 words and a position, then a waiting gauss value. */
export type PythonState = [version: 3, words: number[], nextGauss: number | null];

export function checkState(state: unknown): { words: number[]; position: number; nextGauss: number | null } {
  if (!Array.isArray(state) || state.length !== 3 || state[0] !== 3) {
    badState("expected [3, [624 words and a position], a number or null]");
  }
  const words = wholeNumbers(state[1], STATE_WORDS + 1, TWO_32 - 1).slice();
  const position = words.pop() as number;
  if (position > STATE_WORDS) badState(`the position is past ${STATE_WORDS}`);
  // Only the top bit of the first word takes part; from zeros, only zeros follow.
  if (words.every((word, index) => (index === 0 ? word >>> 31 : word) === 0)) badState("all words are zero");
  if (state[2] !== null && !Number.isFinite(state[2])) badState("the gauss value is not a number or null");
  return { words, position, nextGauss: state[2] };
}
