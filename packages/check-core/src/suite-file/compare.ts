import type { Failure } from "../case.ts";
import { lineFailure, linesOf } from "../difference.ts";
import { isSameNumber, NUMBER } from "./numbers.ts";
import { fitsPattern, SlowPattern } from "./pattern.ts";
import type { Comparison } from "./schema.ts";

/** A line of text, or the start of one and a pattern for its rest. */
export interface Line {
  text: string;
  pattern?: string;
}

const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];

function sameNumbers(expected: string, actual: string, how: Comparison): boolean {
  const [wanted, found] = [expected.split(NUMBER), actual.split(NUMBER)];
  return (
    wanted.length === found.length &&
    wanted.every((part, index) => {
      const other = found[index] ?? "";
      if (index % 2 === 0) return wordsOf(part).join(" ") === wordsOf(other).join(" ");
      return isSameNumber(part, other, how);
    })
  );
}

function matches({ text, pattern }: Line, actual: string, how: Comparison): boolean {
  const { compare } = how;
  if (pattern !== undefined) {
    const rest =
      compare === "exact"
        ? actual.slice(text.length).replace(/\n$/, "")
        : actual.slice(text.length).trimEnd();
    return actual !== "" && actual.startsWith(text) && fitsPattern(pattern, rest);
  }
  if (compare === "exact") return text === actual;
  if (compare === "trailing-space") return text.trimEnd() === actual.trimEnd();
  return compare === "numbers"
    ? sameNumbers(text, actual, how)
    : wordsOf(text).join(" ") === wordsOf(actual).join(" ");
}

/** The first line of `text` that the comparison does not accept. */
export function compareLines(
  place: string,
  expected: Line[],
  text: string,
  how: Comparison,
): Failure | undefined {
  const skipsBlanks = how.compare === "words" || how.compare === "numbers";
  if (how.compare === "words" && expected.every(({ pattern }) => pattern === undefined)) {
    if (wordsOf(expected.map((line) => line.text).join("")).join(" ") === wordsOf(text).join(" "))
      return undefined;
  }
  const wanted = expected.filter(
    (line) => !skipsBlanks || line.pattern !== undefined || line.text.trim() !== "",
  );
  const all = linesOf(text);
  const found = [...all.entries()].filter(([, line]) => !skipsBlanks || line.trim() !== "");
  for (let index = 0; index < Math.max(wanted.length, found.length); index++) {
    const line = wanted[index] ?? { text: "" };
    const [at, actual] = found[index] ?? [all.length, ""];
    try {
      if (matches(line, actual, how)) continue;
    } catch (error) {
      if (!(error instanceof SlowPattern)) throw error;
      return {
        message: `the suite's pattern did not match line ${at + 1} of ${place} within 1 s`,
        difference: { expected: `${line.text}/${line.pattern}/\n`, actual },
        hint: "a repeat inside a repeat, as in (\\w+ ?)+, takes that long on a line that does not fit it",
      };
    }
    const message = `${place} differs at line ${at + 1}`;
    if (line.pattern === undefined) return lineFailure(message, line.text, actual);
    return {
      message,
      difference: { expected: `${line.text}/${line.pattern}/\n`, actual },
      hint: "the part between the slashes is a pattern",
    };
  }
  return undefined;
}
