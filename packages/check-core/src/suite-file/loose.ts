// Turns that leave the wording free: `contains` and `lacks`.
import type { Failure } from "../case.ts";
import { excerpt } from "../visible.ts";
import { hasText } from "./has-text.ts";
import { fitsPattern, SlowPattern } from "./pattern.ts";
import type { CaseEntry, Comparison } from "./schema.ts";

export type Step = NonNullable<CaseEntry["dialogue"]>[number];

export const isLooseStep = ({ contains, lacks }: Step): boolean =>
  contains !== undefined || lacks !== undefined;

function hasLine(printed: string, pattern: string, { ignoreCase }: Comparison): boolean {
  try {
    return printed
      .split("\n")
      .some((line) => [line, line.trimEnd()].some((form) => fitsPattern(pattern, form, ignoreCase)));
  } catch (error) {
    if (error instanceof SlowPattern) return false;
    throw error;
  }
}

/** In a turn that has a loose step, an `expect` or a `pattern` may be anywhere too. `when` names the turn. */
export function compareLoosely(
  steps: Step[],
  printed: string,
  when: string,
  how: Comparison,
): Failure | undefined {
  for (const { expect, contains = expect, lacks, pattern } of steps) {
    if (contains !== undefined && !hasText(printed, contains, how))
      return { message: `${when}it did not print ${excerpt(contains)}` };
    if (lacks !== undefined && hasText(printed, lacks, how))
      return { message: `${when}it should not print ${excerpt(lacks)}` };
    if (pattern !== undefined && !hasLine(printed, pattern, how))
      return { message: `${when}it printed no line that fits /${pattern}/` };
  }
  return undefined;
}

/**
 * Where the turns cannot be told apart, each takes the fewest lines that have what it needs, and the last takes the rest. Only
 * what is surely its own is searched for what it must lack.
 */
export function compareInOrder(turns: Step[][], printed: string, how: Comparison): Failure | undefined {
  let lines = printed.split(/(?<=\n)/);
  for (const [index, steps] of turns.entries()) {
    const needed = steps.filter(({ lacks }) => lacks === undefined);
    const missing = (from: number, to: number): Failure | undefined =>
      compareLoosely(needed, lines.slice(from, to).join(""), "", how);
    const absent = missing(0, lines.length);
    if (absent) return absent;
    let [short, end] = [-1, lines.length];
    while (end - short > 1) {
      const middle = (short + end) >> 1;
      if (missing(0, middle)) short = middle;
      else end = middle;
    }
    const own =
      turns.length === 1 ? lines : index === turns.length - 1 ? lines.slice(Math.max(0, end - 1)) : [];
    const unwanted = compareLoosely(
      steps.filter(({ lacks }) => lacks !== undefined),
      own.join(""),
      "",
      how,
    );
    if (unwanted) return unwanted;
    // A prompt shares its line with what comes next.
    lines = lines.slice(Math.max(0, end - 1));
  }
  return undefined;
}
