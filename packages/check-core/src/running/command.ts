// A command as its user typed it, made to work from another folder.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, extname, join, resolve } from "node:path";
import { ifPossible } from "@pelikone/cli-kit";
import { CheckError } from "../check-error.ts";

export interface Command {
  words: string[];
  /** The folder in which it was meant to be typed. */
  home: string;
  /** Variables that it gets besides the usual ones. */
  passed?: Readonly<Record<string, string | undefined>> | undefined;
}

const BUILDERS: Record<string, string> = {
  ".c": "gcc",
  ".cc": "g++",
  ".cpp": "g++",
  ".java": "javac",
  ".rs": "rustc",
  ".go": "go build",
  ".hs": "ghc",
};
const INTERPRETERS: Record<string, string> = {
  ".py": "python3",
  ".js": "node",
  ".cjs": "node",
  ".mjs": "node",
  ".sh": "sh",
  ".rb": "ruby",
  ".jar": "java -jar",
};

function anchored(word: string, before: string | undefined, home: string): string {
  // A module's name is no path, even if a folder has the same name.
  if (before === "-m") return word;
  if (/^(-cp|-classpath|--class-path)$/.test(before ?? ""))
    return word
      .split(delimiter)
      .map((entry) => resolve(home, entry))
      .join(delimiter);
  const [, option = "", path = word] = /^(-[^=]*=)(.*)$/s.exec(word) ?? [];
  return path !== "" && !path.startsWith("-") && existsSync(resolve(home, path))
    ? option + resolve(home, path)
    : word;
}

const isRunnable = (path: string): boolean =>
  ifPossible(
    () => statSync(path).isFile() && (process.platform === "win32" || (statSync(path).mode & 0o111) !== 0),
  ) ?? false;

export const onPath = (program: string): string | undefined =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(isRunnable);

function refuseIfNoProgram(program: string, home: string): void {
  const path = resolve(home, program);
  const isBare = basename(program) === program;
  if (!existsSync(path) || (isBare && onPath(program))) return;
  const [builder, interpreter] = [BUILDERS[extname(path)], INTERPRETERS[extname(path)]];
  if (builder)
    throw new CheckError(
      `${program} is source code; build it first, with ${builder}, and give the command that runs the result`,
    );
  if (interpreter && (isBare || !isRunnable(path)))
    throw new CheckError(`${program} cannot run by itself; give it as: ${interpreter} ${program}`);
  if (isBare && isRunnable(path)) throw new CheckError(`${program} is not on PATH; give it as ./${program}`);
}

/** Each word that names a file or folder becomes absolute. A bare program name is left to PATH. */
export function commandIn(home: string, [program = "", ...args]: readonly string[]): Command {
  refuseIfNoProgram(program, home);
  const rest = args.map((word, index) => anchored(word, args[index - 1], home));
  return { home, words: [/[\\/]/.test(program) ? resolve(home, program) : program, ...rest] };
}

/** Whether PATH leads a bare name to Pelikone's own game, when the user most likely meant their own. */
export function isOurOwn(program: string): boolean {
  const path = /^(eekotsi|lukupeli)$/.test(program) ? onPath(program) : undefined;
  return (
    path !== undefined &&
    (ifPossible(() =>
      /@pelikone\/|dist\/(eekotsi|lukupeli)\.cjs/.test(realpathSync(path) + readFileSync(path, "latin1")),
    ) ??
      false)
  );
}
