// The run as the student's screen had it, prompts and typed lines together, and how it is shown.
import type { Case, Failure, Screens } from "./case.ts";
import { firstDifference } from "./difference.ts";
import { visible } from "./visible.ts";

const ROWS_BEFORE = 8;
const ROWS_AFTER = 4;
const ROWS_ALONE = 14;
const WIDTH = 38;
const LONGEST_ROW = 200;

export const typedMark = (line: string): string => `«${line}»`;

function rowsOf(printed: string, line: string | undefined): string[] {
  return (line === undefined ? printed.replace(/\n$/, "") : printed + typedMark(line))
    .split("\n")
    .filter((row, _, all) => row !== "" || all.length > 1);
}

export function turnFailure(
  { dialogue = [], compareTurn }: Case,
  turn: number,
  printed: string,
): Failure | undefined {
  return compareTurn
    ? compareTurn(turn, printed)
    : firstDifference("the output", dialogue[turn]?.prompt ?? "", printed);
}

function windowOf(rows: string[], from: number, to: number): string[] {
  return [
    ...(from > 0 ? ["..."] : []),
    ...rows.slice(Math.max(0, from), to).map((row) => row.slice(0, LONGEST_ROW)),
    ...(to < rows.length ? ["..."] : []),
  ];
}

/** `shown` has both streams, and `judged` is what counts of it. Nothing is given if every turn is right. */
export function screensOf(testCase: Case, shown: string[], judged: string[]): Screens | undefined {
  const turns = testCase.dialogue ?? [];
  const wrong = turns.findIndex((_, turn) => turnFailure(testCase, turn, judged[turn] ?? ""));
  if (wrong < 0) return undefined;
  const { difference } = turnFailure(testCase, wrong, judged[wrong] ?? "") as Failure;
  const [expected, actual]: [string[], string[]] = [[], []];
  let at = 0;
  for (const [turn, { prompt, shown: wanted = prompt, line }] of turns
    .slice(0, wrong + ROWS_AFTER)
    .entries()) {
    const theirs =
      turn < shown.length ? rowsOf(shown[turn] ?? "", turn < shown.length - 1 ? line : undefined) : [];
    const ours = rowsOf(wanted, line);
    if (turn === wrong) {
      const starts = (rows: string[], text = ""): number =>
        rows.findIndex(
          (row, index) =>
            text.trim() !== "" && row.startsWith(text.trimEnd()) && ours[index] !== theirs[index],
        );
      at =
        expected.length +
        Math.max(
          0,
          [starts(theirs, difference?.actual), starts(ours, difference?.expected)].find((row) => row >= 0) ??
            0,
        );
    }
    for (let row = 0; row < Math.max(ours.length, theirs.length); row++) {
      expected.push(ours[row] ?? "");
      actual.push(theirs[row] ?? "");
    }
  }
  const [from, to] = [at - ROWS_BEFORE, at + ROWS_AFTER + 1];
  return {
    expected: windowOf(expected, from, to),
    actual: windowOf(actual, from, to),
    at: from > 0 ? ROWS_BEFORE + 1 : at,
    ...(difference && { difference }),
  };
}

/** The end of a dialogue that has no expected form. */
export function loneScreen(text: string): Screens {
  const rows = text.replace(/\n$/, "").split("\n");
  return { actual: windowOf(rows, rows.length - ROWS_ALONE, rows.length), at: -1 };
}

export function screenLines({ expected, actual, at }: Screens): string[] {
  const cell = (row: string, width: number): string => {
    const characters = [...visible(row)];
    return characters.length > width ? `${characters.slice(0, width - 3).join("")}...` : characters.join("");
  };
  if (!expected)
    return [
      "your screen, with what was typed in «marks»:",
      ...actual.map((row) => `  | ${cell(row, 2 * WIDTH)}`),
    ];
  const width = Math.min(
    WIDTH,
    Math.max("expected".length, ...expected.map((row) => cell(row, WIDTH).length)),
  );
  const pair = (mark: string, left: string, right: string): string =>
    `${mark} ${cell(left, width).padEnd(width)} | ${cell(right, 2 * WIDTH - width)}`.trimEnd();
  const isTyped = [...expected, ...actual].some((row) => row.includes("«"));
  return [
    pair(" ", "expected", isTyped ? "your screen («typed»)" : "your screen"),
    ...expected.map((row, index) => pair(index === at ? ">" : " ", row, actual[index] ?? "")),
  ];
}
