// Runs one of our Python programs beside a student's module, with the interpreter that the command names.
import { ifPossible } from "@pelikone/cli-kit";
import * as z from "zod";
import type { Candidate, Trial } from "../candidate.ts";
import type { Setup } from "../case.ts";
import type { Command } from "../running/command.ts";
import { runProgram } from "../running/run-program.ts";
import { inTemporaryFolder } from "../running/temporary-folder.ts";
import { excerpt } from "../visible.ts";
import { IMPORTER } from "./importer.ts";

/** What came of the import, of a call or of a test. `lacks` is why a test could not be run. */
const answer = z.object({
  got: z.string().default(""),
  isReturned: z.boolean().default(false),
  raised: z.string().optional(),
  place: z.string().default(""),
  lacks: z.string().optional(),
});
export type Answer = z.infer<typeof answer>;

export type PythonTrial = Pick<Trial, "failure" | "answer">;

export const failed = (...lines: string[]): PythonTrial => ({ failure: { message: lines.join("\n") } });

const LINES_SHOWN = 8;

export function shown(label: string, text: string): string[] {
  const lines =
    text === ""
      ? ["(nothing)"]
      : text
          .replace(/\n$/, "")
          .split("\n")
          .map((line) => excerpt(line).replace(/^"|"$/g, ""));
  const kept = lines.length > LINES_SHOWN ? [...lines.slice(0, LINES_SHOWN), "..."] : lines;
  return kept.map((line, index) => (index === 0 ? `${label}:` : "").padEnd(10) + line);
}

const moduleAt = ({ words }: Command): number => words.findIndex((word) => /\.py$/i.test(word));

export const pythonOf = (command: Command, ...args: string[]): Command => ({
  ...command,
  words: [...command.words.slice(0, moduleAt(command)), ...args],
});

/** It gives the answers that came after the import and how the program stopped, or else the lines that tell why the import failed. */
export async function runBesideModule(
  script: string,
  given: object,
  { files }: Setup,
  { command, seconds, data }: Candidate,
): Promise<{ answers: Answer[]; stopped: string } | string[]> {
  if (moduleAt(command) < 1)
    return ["this case calls a Python module, and the command is not like: python3 module.py"];
  const run = await inTemporaryFolder(
    files,
    (folder) =>
      runProgram(
        { command: pythonOf(command, "-c", IMPORTER + script), args: [], folder, seconds },
        JSON.stringify({ ...given, path: command.words[moduleAt(command)] }),
      ),
    data,
  );
  const [imported, ...answers] = run.stdout
    .split("\n")
    .flatMap((line) => ifPossible(() => [answer.parse(JSON.parse(line))]) ?? []);
  const stopped = run.mishap ?? "it ended";
  if (!imported) return [`${stopped} while it was being imported`];
  return imported.raised === undefined
    ? { answers, stopped }
    : [
        `it could not be imported${imported.place && `, for ${imported.place}`}`,
        ...shown("raised", imported.raised),
      ];
}
