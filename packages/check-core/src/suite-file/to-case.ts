import type { Case, Failure, Outcome, Turn } from "../case.ts";
import { linesOf } from "../difference.ts";
import { compareLines, type Line } from "./compare.ts";
import type { CaseEntry, Comparison } from "./schema.ts";

type Steps = NonNullable<CaseEntry["dialogue"]>;

const plainLines = (text: string): Line[] => linesOf(text).map((line) => ({ text: line }));

function expectedLines(steps: Steps): Line[] {
  const lines: Line[] = [];
  let text = "";
  for (const { expect = "", pattern } of steps) {
    text += expect;
    if (pattern === undefined) continue;
    const lineStart = text.lastIndexOf("\n") + 1;
    for (const line of plainLines(text.slice(0, lineStart))) lines.push(line);
    lines.push({ text: text.slice(lineStart), pattern });
    text = "";
  }
  return lines.concat(plainLines(text));
}

function turnsOf(steps: Steps): Turn[] {
  const turns: Turn[] = [];
  let prompt = "";
  for (const { expect = "\n", send } of steps) {
    if (send !== undefined) turns.push({ prompt, line: send });
    prompt = send === undefined ? prompt + expect : "";
  }
  return [...turns, { prompt }];
}

/** Whether a program that does nothing must fail it. */
export function needsWork({ dialogue = [], files, after }: CaseEntry): boolean {
  return (
    dialogue.some(({ expect, pattern }) => expect?.trim() || pattern !== undefined) ||
    Object.entries(after).some(([name, text]) => text !== (files[name] ?? null))
  );
}

export function toCase(entry: CaseEntry, defaults: Comparison): Case {
  const { name, about, points, hidden, args, files, dialogue, after, status: wanted } = entry;
  const how = {
    compare: entry.compare ?? defaults.compare,
    tolerance: entry.tolerance ?? defaults.tolerance,
    relativeTolerance: entry.relativeTolerance ?? defaults.relativeTolerance,
  };
  const turns = turnsOf(dialogue ?? []);
  const lines = expectedLines(dialogue ?? []);
  const input = turns.map(({ line }) => (line === undefined ? "" : `${line}\n`)).join("");

  function judge({ status, read }: Outcome): Failure | undefined {
    if (wanted === "failure" ? status === 0 : wanted !== "any" && status !== wanted) {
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
    judge,
    ...(dialogue && {
      dialogue: turns,
      compare: (stdout: string) => compareLines("the output", lines, stdout, how),
    }),
  };
}
