import type { Failure } from "../case.ts";
import { lineFailure, linesOf } from "../difference.ts";
import { fitsPattern, SlowPattern } from "./pattern.ts";
import type { Comparison } from "./schema.ts";
import { firstUnlike, folded, tokensOf } from "./tokens.ts";

/** A line of text, or the start of one and a pattern for its rest. */
export interface Line {
  text: string;
  pattern?: string;
  /** A pattern before a typed line need not end its own, so what comes next may follow it there. */
  isPrompt?: boolean;
}

const LONGEST_PROMPT = 300;

export const ignoresSpacing = ({ compare }: Comparison): boolean =>
  compare !== "exact" && compare !== "trailing-space";

function matches({ text, pattern }: Line, actual: string, how: Comparison): boolean {
  const [wanted, found] = [folded(text, how), folded(actual, how)];
  if (pattern !== undefined) {
    const rest = actual.slice(text.length).replace(/\n$/, "");
    const forms = how.compare === "exact" ? [rest] : [rest.trimEnd(), rest];
    return (
      actual !== "" &&
      found.startsWith(wanted) &&
      forms.some((form) => fitsPattern(pattern, form, how.ignoreCase))
    );
  }
  if (ignoresSpacing(how)) return firstUnlike(tokensOf(text, how), tokensOf(actual, how), how) < 0;
  return how.compare === "exact" ? wanted === found : wanted.trimEnd() === found.trimEnd();
}

function byTokens(place: string, expected: string[], actual: string[], how: Comparison): Failure | undefined {
  const [wanted = [], found = []] = [expected, actual].map((lines) =>
    lines.flatMap((line, index) => tokensOf(line, how).map((token) => ({ ...token, index }))),
  );
  const at = firstUnlike(wanted, found, how);
  const line = found[at]?.index ?? actual.length;
  return at < 0
    ? undefined
    : lineFailure(
        `${place} differs at line ${line + 1}`,
        expected[wanted[at]?.index ?? -1] ?? "",
        actual[line],
      );
}

/** Where the comparison stands: the next expected line, and the next actual one from a column on. */
type Position = [wanted: number, found: number, column: number];

/** The furthest position that a match gets to; undefined if one gets to the end. */
function furthestMiss(
  wanted: Line[],
  found: string[],
  how: Comparison,
  trying: (position: Position) => void,
): Position | undefined {
  const pending: Position[] = [[0, 0, 0]];
  const seen = new Set<string>();
  let furthest: Position = [0, 0, 0];
  for (let position = pending.pop(); position; position = pending.pop()) {
    const [index, row, column] = position;
    if (index >= wanted.length && row >= found.length) return undefined;
    if (seen.has(position.join())) continue;
    seen.add(position.join());
    if (index > furthest[0]) furthest = position;
    trying(position);
    const line = wanted[index] ?? { text: "" };
    const actual = found[row]?.slice(column) ?? "";
    for (let end = Math.min(actual.length - 1, LONGEST_PROMPT); line.isPrompt && end > 0; end--)
      if (matches(line, actual.slice(0, end), how)) pending.push([index + 1, row, column + end]);
    if (matches(line, actual, how)) pending.push([index + 1, row + 1, 0]);
  }
  return furthest;
}

/** The first line of `text` that the comparison does not accept. */
export function compareLines(
  place: string,
  expected: Line[],
  text: string,
  how: Comparison,
): Failure | undefined {
  const all = linesOf(text);
  const skipsBlanks = ignoresSpacing(how);
  if (skipsBlanks && expected.every(({ pattern }) => pattern === undefined))
    return byTokens(
      place,
      expected.map((line) => line.text),
      all,
      how,
    );
  const wanted = expected.filter(
    (line) => !skipsBlanks || line.pattern !== undefined || line.text.trim() !== "",
  );
  const found = [...all.entries()].filter(([, line]) => !skipsBlanks || line.trim() !== "");
  let last: Position = [0, 0, 0];
  let isSlow = false;
  try {
    const miss = furthestMiss(
      wanted,
      found.map(([, line]) => line),
      how,
      (position) => {
        last = position;
      },
    );
    if (!miss) return undefined;
    last = miss;
  } catch (error) {
    if (!(error instanceof SlowPattern)) throw error;
    isSlow = true;
  }
  const line = wanted[last[0]] ?? { text: "" };
  const [at, whole] = found[last[1]] ?? [all.length, ""];
  const actual = whole.slice(last[2]);
  const message = `${place} differs at line ${at + 1}`;
  if (line.pattern === undefined) return lineFailure(message, line.text, actual);
  const difference = { expected: `${line.text}/${line.pattern}/\n`, actual };
  return isSlow
    ? {
        message: `the suite's pattern did not match line ${at + 1} of ${place} within 1 s`,
        difference,
        hint: "a repeat inside a repeat, as in (\\w+ ?)+, takes that long on a line that does not fit it",
      }
    : { message, difference, hint: "the part between the slashes is a pattern" };
}
