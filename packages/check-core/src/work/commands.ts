// The commands that build and run one student's work: the teacher's, with {} filled in, or its language's.
import { constants, copyFileSync, existsSync } from "node:fs";
import { join, posix } from "node:path";
import { ifPossible, shellWord } from "@pelikone/cli-kit";
import type { Suite } from "../case.ts";
import { CheckError } from "../check-error.ts";
import { isInstalled, shellCommand } from "./build.ts";
import { fileFor, findProgram } from "./find-program.ts";
import { LANGUAGES } from "./languages.ts";
import type { Source } from "./sources.ts";

export const isCode = (path: string): boolean =>
  LANGUAGES.some(({ files }) => files.test(path)) || /\.(?:sh|rb|jar)$/.test(path);

/** A program runs in the work's own folder, so the data beside one that lies deeper is put there too. */
function bringData(folder: string, sources: Source[], program: string): void {
  for (const { path } of sources)
    if (posix.dirname(path) === posix.dirname(program) && !isCode(path))
      ifPossible(() =>
        copyFileSync(join(folder, path), join(folder, posix.basename(path)), constants.COPYFILE_EXCL),
      );
}

export function commandsFor(
  suite: Suite,
  folder: string,
  sources: Source[],
  given: readonly string[],
  script = "",
): { build?: string[]; run: string[] } {
  if (given.length === 0) {
    const found = findProgram(sources, suite);
    const missing = [found.build?.[0], found.run[0]].find((tool) => tool && !isInstalled(tool));
    if (missing) throw new CheckError(`${found.file} needs ${missing}, which is not installed here`);
    bringData(folder, sources, found.file);
    return found;
  }
  const file =
    given.includes("{}") || script.includes("{}")
      ? fileFor(sources, suite.program, [...given, ...script.split(/\s+/)])
      : undefined;
  if (file) bringData(folder, sources, file);
  return {
    ...(script && { build: shellCommand(script.replaceAll("{}", () => shellWord(`./${file}`))) }),
    run: given.map((word) => (word === "{}" ? `./${file}` : word)),
  };
}

/** A source file that the teacher's command names must be in the built work. */
export function refuseIfAbsent(suite: Suite, folder: string, given: readonly string[]): void {
  const absent = given.find(
    (word) =>
      /^[\w./-]+$/.test(word) &&
      !word.startsWith("-") &&
      isCode(word) &&
      !posix.isAbsolute(word) &&
      !existsSync(join(folder, word)) &&
      !suite.ownFiles?.includes(word),
  );
  if (absent) throw new CheckError(`there is no ${absent} in the work`);
}
