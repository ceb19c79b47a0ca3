// Runs a Python session against a student's module. The module could forge any verdict that was reached in its own process,
// so that process is given only the calls, and another one judges its answers.
import { ifPossible } from "@pelikone/cli-kit";
import * as z from "zod";
import type { Failure, Setup } from "../case.ts";
import { JudgeError } from "../check-error.ts";
import type { Command } from "../running/command.ts";
import { runProgram } from "../running/run-program.ts";
import { inTemporaryFolder } from "../running/temporary-folder.ts";
import { excerpt } from "../visible.ts";
import { CALLER, JUDGE } from "./scripts.ts";

const answer = z.tuple([z.string(), z.string().nullable(), z.string()]);
const JUDGE_SECONDS = 30;
const LINES_SHOWN = 8;

const callsOf = (session: string): string =>
  (session.match(/^ *>>>.*(?:\n *\.\.\..*)*/gm) ?? []).join("\n\n").concat("\n");

function shown(label: string, text: string): string[] {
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

export async function runDoctest(
  session: string,
  { files }: Setup,
  { command, seconds }: { command: Command; seconds: number },
): Promise<{ failure: Failure | undefined; stderr: string }> {
  const failed = (...lines: string[]): { failure: Failure; stderr: string } => ({
    failure: { message: lines.join("\n") },
    stderr: "",
  });
  const at = command.words.findIndex((word) => /\.py$/i.test(word));
  if (at < 1)
    return failed("this case calls a Python module, and the command is not like: python3 module.py");
  const python = (...args: string[]): Command => ({
    ...command,
    words: [...command.words.slice(0, at), ...args],
  });
  const run = await inTemporaryFolder(
    files,
    (folder) =>
      runProgram(
        { command: python("-c", CALLER, command.words[at] ?? ""), args: [], folder, seconds },
        callsOf(session),
      ),
    command.copy,
  );
  const [imported, ...answers] = run.stdout
    .split("\n")
    .flatMap((line) => ifPossible(() => [answer.parse(JSON.parse(line))]) ?? []);
  const verdict = await inTemporaryFolder({}, (folder) =>
    runProgram(
      { command: python("-I", "-c", JUDGE), args: [], folder, seconds: JUDGE_SECONDS },
      JSON.stringify([session, answers]),
    ),
  );
  if (verdict.status !== 0 || verdict.mishap)
    throw new JudgeError(
      `a doctest could not be judged: ${verdict.mishap ?? verdict.stderr.trim().split("\n").at(-1)}`,
    );
  const stopped = run.mishap ?? "it ended";
  if (!imported) return failed(`${stopped} while it was being imported`);
  if (imported[1] !== null)
    return failed(
      `it could not be imported${imported[2] && `, for ${imported[2]}`}`,
      ...shown("raised", imported[1]),
    );
  if (verdict.stdout === "") return { failure: undefined, stderr: "" };
  const [index, call, expected] = JSON.parse(verdict.stdout) as [number, string, string];
  const [got, raised, place] = answers[index] ?? [];
  return failed(
    got === undefined
      ? `${stopped} in a call`
      : raised
        ? `a call raised an error${place && `, in ${place}`}`
        : "a call gave the wrong result",
    ...shown("call", call),
    ...shown("expected", expected),
    ...(got === undefined ? [] : shown(raised ? "raised" : "got", raised ?? got)),
  );
}
