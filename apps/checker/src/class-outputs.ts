// Where the results of grading may go.
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { attempt, identityOf, ifPossible, refuseToOverwrite, UsageError } from "@pelikone/cli-kit";
import { LEDGER_NAME, Ledger } from "./ledger.ts";

/** The entry of the class's folder that is, or holds, this path. */
function entryOf(path: string, folder: string): string | undefined {
  for (let at = resolve(path); at !== dirname(at); at = dirname(at))
    if (identityOf(dirname(at)) === identityOf(folder)) return at;
  return undefined;
}

/**
 * Refuses outputs that would replace an input or a student's work, and makes their folders now, and not after the whole
 * class has run. It gives the entries of the class's folder that are no student's: outputs, and the `teachers` own files.
 */
export function prepareOutputs(
  outputs: Record<string, string | undefined> & { "--feedback": string },
  folder: string,
  inputs: string[],
  teachers: string[],
): { ledger: Ledger; ignore: string[] } {
  const feedback = outputs["--feedback"];
  if (identityOf(feedback) === identityOf(folder))
    throw new UsageError("--feedback cannot be the folder of the students' work");
  const unpacked = outputs["--unpacked"];
  if (unpacked && entryOf(folder, unpacked))
    throw new UsageError(`--unpacked ${unpacked} holds the students' work; give a folder of its own`);
  refuseToOverwrite(outputs, [folder, ...inputs]);
  const inFeedback = inputs.find((path) => path.endsWith(".txt") && entryOf(path, feedback));
  if (inFeedback) throw new UsageError(`--feedback ${feedback} could overwrite the input ${inFeedback}`);
  const ledger = new Ledger(feedback);
  const ignore = teachers.flatMap((path) => (entryOf(path, folder) === resolve(path) ? basename(path) : []));
  for (const [option, path] of Object.entries(outputs)) {
    const entry = path && entryOf(path, folder);
    if (!entry) continue;
    const isOurs =
      ledger.knows(path) ||
      ledger.knowsInside(entry) ||
      existsSync(join(entry, LEDGER_NAME)) ||
      ifPossible(() => readdirSync(entry).length === 0);
    if (existsSync(entry) && !isOurs)
      throw new UsageError(`${option} ${path} would write into the work of ${basename(entry)}`);
    ignore.push(
      basename(entry),
      ...readdirSync(folder).filter((name) => name.replace(/\.\d+\.bak$/, "") === basename(entry)),
    );
  }
  for (const [option, path] of Object.entries(outputs)) {
    const made = path && (option === "--feedback" || option === "--unpacked" ? path : dirname(path));
    if (made) attempt(`make ${made}`, () => mkdirSync(made, { recursive: true }));
  }
  return { ledger, ignore };
}
