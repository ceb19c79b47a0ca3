import type { Case, Failure, Outcome, Turn } from "../case.ts";
import { linesOf } from "../difference.ts";
import { crashIn } from "../stderr.ts";
import { excerpt } from "../visible.ts";
import { shellCommand } from "../work/build.ts";
import { compareLines, type Line } from "./compare.ts";
import { compareInOrder, compareLoosely, isLooseStep, type Step } from "./loose.ts";
import type { CaseEntry, Comparison, SuiteEntry } from "./schema.ts";

const plainLines = (text: string): Line[] => linesOf(text).map((line) => ({ text: line }));

function expectedLines(steps: Step[]): Line[] {
  const lines: Line[] = [];
  let text = "";
  for (const [index, { expect = "", pattern }] of steps.entries()) {
    text += expect;
    if (pattern === undefined) continue;
    const lineStart = text.lastIndexOf("\n") + 1;
    for (const line of plainLines(text.slice(0, lineStart))) lines.push(line);
    lines.push({ text: text.slice(lineStart), pattern, isPrompt: steps[index + 1]?.send !== undefined });
    text = "";
  }
  return lines.concat(plainLines(text));
}

/** The steps before each typed line, and after the last. */
export function stepsByTurn(steps: Step[]): { steps: Step[]; line?: string }[] {
  const turns: ReturnType<typeof stepsByTurn> = [{ steps: [] }];
  for (const step of steps) {
    const turn = turns.at(-1) as (typeof turns)[number];
    if (step.send === undefined) turn.steps.push(step);
    else {
      turn.line = step.send;
      turns.push({ steps: [] });
    }
  }
  return turns;
}

function shownOf(steps: Step[], isTyped: boolean): string {
  if (steps.some(isLooseStep) || steps.length === 0) {
    const parts = steps.flatMap(({ expect, contains = expect, lacks, pattern }) =>
      lacks ? `(not ${excerpt(lacks)})` : pattern === undefined ? contains?.trim() || [] : `/${pattern}/`,
    );
    return `...${parts.map((part) => `${part}...`).join("")}${isTyped ? " " : "\n"}`;
  }
  return steps
    .map(
      ({ expect, pattern }, index) =>
        expect ?? `/${pattern}/${isTyped && index === steps.length - 1 ? "" : "\n"}`,
    )
    .join("");
}

/** Whether a program that does nothing must fail it. */
export function needsWork({ dialogue = [], files, after, judge, doctest }: CaseEntry): boolean {
  return (
    (judge ?? doctest) !== undefined ||
    dialogue.some(({ expect, contains = expect, pattern }) => contains?.trim() || pattern !== undefined) ||
    Object.entries(after).some(([name, text]) => text !== (files[name] ?? null))
  );
}

function dialogueOf(
  steps: Step[],
  how: Comparison,
): Pick<Case, "dialogue" | "compare" | "compareTurn" | "isLoose"> {
  const turns = stepsByTurn(steps);
  const isLoose = steps.some(isLooseStep);
  const isFree = (own: Step[]): boolean => own.some(isLooseStep) || (isLoose && own.length === 0);
  const lines = expectedLines(steps);
  return {
    isLoose,
    dialogue: turns.map(({ steps: own, line }): Turn => {
      const isPlain = !isFree(own) && own.every(({ expect }) => expect !== undefined);
      const prompt = isFree(own) ? "" : own.map(({ expect = "\n" }) => expect).join("");
      return {
        prompt,
        ...(line !== undefined && { line }),
        ...(!isPlain && { shown: shownOf(own, line !== undefined) }),
      };
    }),
    compare: (stdout) =>
      isLoose
        ? compareInOrder(
            turns.map((turn) => turn.steps),
            stdout,
            how,
          )
        : compareLines("the output", lines, stdout, how),
    compareTurn(turn, printed) {
      const own = turns[turn]?.steps ?? [];
      const when =
        turn > 0
          ? `after ${excerpt(turns[turn - 1]?.line ?? "")} was typed, `
          : turns.length > 1
            ? "before the first input, "
            : "";
      if (isFree(own)) return compareLoosely(own, printed, when, how);
      const failure = compareLines("the output", expectedLines(own), printed, how);
      return failure && { ...failure, message: when ? `${when}the output differs` : failure.message };
    },
  };
}

/**
 * The exit status that a case wants. One that leaves the wording free has none, since `void main` ends with any, and fails
 * only a crash.
 */
export function statusOf(entry: CaseEntry, defaults: SuiteEntry): CaseEntry["status"] {
  const { dialogue, judge, after } = entry;
  const isFree = dialogue ? dialogue.some(isLooseStep) : judge || Object.keys(after).length > 0;
  return entry.status ?? defaults.status ?? (isFree ? undefined : 0);
}

function comparisonOf(entry: CaseEntry, defaults: SuiteEntry): Comparison {
  const { compare = defaults.compare, ignoreCase = defaults.ignoreCase } = entry;
  const { tolerance = defaults.tolerance, relativeTolerance = defaults.relativeTolerance } = entry;
  return {
    compare,
    ignoreCase,
    tolerance: tolerance ?? (compare === "tokens" ? 0 : 1e-6),
    relativeTolerance: relativeTolerance ?? 0,
    hasTolerance: (tolerance ?? relativeTolerance) !== undefined,
  };
}

/** `folder` is the suite's, in which a judge runs. `inputBytes` are those of a pair, whose status is free. */
export function toCase(
  entry: CaseEntry,
  defaults: SuiteEntry,
  folder: string,
  inputBytes?: Uint8Array,
): Case {
  const { name, about, points, hidden, hint, args, files, dialogue, judge: command, runs = 1, after } = entry;
  const how = comparisonOf(entry, defaults);
  const isLooser = how.compare !== "exact" || how.ignoreCase;
  const accepts = (expected: string, got: string): boolean =>
    !compareLines("", plainLines(expected), got, how);
  const wanted = inputBytes ? (entry.status ?? defaults.status) : statusOf(entry, defaults);
  const input =
    entry.stdin ?? (dialogue ?? []).map(({ send }) => (send === undefined ? "" : `${send}\n`)).join("");

  function judge({ status, stderr, read }: Outcome): Failure | undefined {
    const crash = wanted === undefined && crashIn(status, stderr);
    if (crash) return { message: crash };
    if (wanted === "failure" ? status === 0 : typeof wanted === "number" && status !== wanted) {
      return {
        message: `its exit status was ${status}, and should be ${wanted === "failure" ? "another" : wanted}`,
      };
    }
    for (const [file, text] of Object.entries(after)) {
      const found = read(file);
      if (text === null && found === undefined) continue;
      if (text === null) return { message: `there should be no ${file}` };
      const failure =
        found === undefined
          ? { message: `there is no ${file}` }
          : compareLines(file, plainLines(text), found, how);
      if (failure) return failure;
    }
    return undefined;
  }

  return {
    name,
    about,
    weight: points,
    hidden,
    setup: () => ({ files, runs: [args], input }),
    ...(inputBytes && { inputBytes }),
    ...(entry.doctest && {
      doctest: {
        session: entry.doctest,
        answer: entry.answer ?? defaults.answer,
        accepts: isLooser ? accepts : undefined,
      },
    }),
    judge,
    hint,
    hearsStderr: (entry.streams ?? defaults.streams) === "both",
    ...(dialogue && dialogueOf(dialogue, how)),
    ...(command && {
      referee: { command: typeof command === "string" ? shellCommand(command) : command, folder, runs },
    }),
  };
}
