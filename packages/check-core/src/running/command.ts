// A command as its user typed it, made to work from another folder.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, dirname, extname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { identityOf, ifPossible } from "@pelikone/cli-kit";
import { CheckError } from "../check-error.ts";
import type { Confinement } from "../confinement/confinement.ts";
import { Allowance, filesAt, listed, type WorkFile } from "../work/files.ts";
import type { Limits } from "./limits.ts";

export interface Command {
  words: string[];
  /** The folder in which it was meant to be typed. */
  home: string;
  /** The program as it was typed, which is its `argv[0]`. */
  typed?: string;
  /** What is in `home`, if each run gets a copy of that to work in. */
  copy?: readonly WorkFile[] | undefined;
  /** Variables that it gets besides the usual ones. */
  passed?: Readonly<Record<string, string | undefined>> | undefined;
  /** The teacher's own programs have neither of these. */
  limits?: Limits | undefined;
  confinement?: Confinement | undefined;
}

const SMALL_FOLDER = { bytes: 16 * 2 ** 20, files: 500 };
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

/** `isCopied` tells the paths that work as they are, since a copy of them is in the folder of the run. */
function anchored(
  word: string,
  before: string | undefined,
  home: string,
  isCopied: (path: string) => boolean,
): string {
  const absolute = (path: string): string => (isCopied(path) ? path : resolve(home, path));
  // A module's name is no path, even if a folder has the same name.
  if (before === "-m") return word;
  if (/^(-cp|-classpath|--class-path)$/.test(before ?? ""))
    return word.split(delimiter).map(absolute).join(delimiter);
  const [, option = "", path = word] = /^(-[^=]*=)(.*)$/s.exec(word) ?? [];
  return path !== "" && !path.startsWith("-") && existsSync(resolve(home, path))
    ? option + absolute(path)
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

/** Packages in a folder above are found only from where the program really is. */
const leansOnFoldersAbove = (folder: string): boolean =>
  folder !== dirname(folder) &&
  (existsSync(join(dirname(folder), "node_modules")) || leansOnFoldersAbove(dirname(folder)));

/** The folder of someone who types a command may hold anything, so it is copied only if it is small and has the program. */
function copyOf(home: string, words: readonly string[], isStudents: boolean): WorkFile[] | undefined {
  if (isStudents) return [...filesAt(Buffer.from(home), [], () => false)];
  const isHere = (name: string): boolean =>
    !isAbsolute(name) &&
    ["", ".class", ".py"].some((ending) => name !== "" && existsSync(join(home, name + ending)));
  if (!words.some(isHere) || leansOnFoldersAbove(home)) return undefined;
  return ifPossible(() => listed(filesAt(Buffer.from(home), []), new Allowance(SMALL_FOLDER)));
}

/**
 * A bare program name is left to PATH, and each other word that names a file outside the copy becomes absolute. The copy
 * lacks the files that a suite gives or judges, so that one left from the student's own tries changes no case. It also
 * lacks the `secret` ones.
 */
export function commandIn(
  home: string,
  words: readonly string[],
  {
    ownFiles = [],
    isStudents = false,
    secret = [],
  }: { ownFiles?: readonly string[] | undefined; isStudents?: boolean; secret?: readonly string[] } = {},
): Command {
  const [typed = "", ...args] = words;
  refuseIfNoProgram(typed, home);
  const isSuites = (path: string): boolean =>
    ownFiles.some((own) => `${path}/`.startsWith(`${own}/`) || own.startsWith(`${path}/`));
  const secrets = secret.map(identityOf);
  const all = copyOf(home, words, isStudents)?.filter(
    ({ path }) =>
      secrets.length === 0 ||
      !path.some((_, last) => secrets.includes(identityOf(join(home, ...path.slice(0, last + 1))))),
  );
  const copy = all?.filter(({ path }) => !isSuites(path.join("/")) || words.includes(path.join("/")));
  function isCopied(given: string): boolean {
    const path = relative(home, resolve(home, given)).split(sep).join("/");
    return (
      !!all &&
      !isAbsolute(given) &&
      (path === "" || all.some((file) => `${file.path.join("/")}/`.startsWith(`${path}/`)))
    );
  }
  const program = /[\\/]/.test(typed) && !isCopied(typed) ? resolve(home, typed) : typed;
  return {
    home,
    typed,
    copy,
    words: [program, ...args.map((word, index) => anchored(word, args[index - 1], home, isCopied))],
  };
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

/** One start of a program. */
export interface Launch {
  command: Command;
  args: string[];
  folder: string;
  /** Its timeout. */
  seconds: number;
  zone?: string | undefined;
  /** Which of several runs this is. Each gets another process id. */
  runNumber?: number;
}
