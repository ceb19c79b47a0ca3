// What confined programs get to read: the system, toolchains and what the teacher has named. Nothing else is there.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { ifPossible } from "@pelikone/cli-kit";
import { tryTo } from "../check-error.ts";
import { FOLDER_PREFIX } from "../running/temporary-folder.ts";
import { holds, type View } from "./confinement.ts";
import { isRoot } from "./other-user.ts";
import { SYSTEM_FOLDERS, toolchainPaths } from "./toolchains.ts";

export interface Access {
  /** Programs that will be started. */
  tools: readonly string[];
  /** Given for reading on purpose. */
  shared: readonly string[];
  /** Seem to be needed, since a command or a variable names them. */
  named: readonly string[];
  /** The folder of the one program that is checked, if no copy of it is made. */
  programs: readonly string[];
  /** The suite, the class and the results, which nothing makes readable. */
  secret: readonly string[];
}

const MOST_ENTRIES = 300;
const OPEN_TO_OTHERS = 0o005;

const realOf = (path: string): string[] => ifPossible(() => [realpathSync(path)]) ?? [];

/** The absolute paths in these words, also inside a shell command or a list. */
export const absolutePathsIn = (words: readonly string[]): string[] =>
  words
    .flatMap((word) => [
      word,
      ...(word.match(/(?<=^|[\s"'=:]|(?:^|\s)-\w)\/[^\s"':;]+|(?<=["'])\/[^"']+/g) ?? []),
    ])
    .filter((path) => /^\/(?!dev\/|proc\/)/.test(path) && existsSync(path));

/** A program's file with what it may load: its neighbours, and the packages in the folders above. */
export function withSurroundings(path: string): string[] {
  const [real = path] = realOf(path);
  const folder = ifPossible(() => statSync(real).isDirectory()) ? real : dirname(real);
  const packagesFrom = (at: string): string[] =>
    at === dirname(at) ? [] : [join(at, "node_modules"), ...packagesFrom(dirname(at))];
  return [path, folder, ...packagesFrom(folder)];
}

/** The home folder keeps its dotfiles, and a folder that is closed to the run's own user is shown entry by entry. */
function shownAs(path: string): string[] {
  const stats = statSync(path);
  const isClosed = isRoot() && (stats.mode & OPEN_TO_OTHERS) !== OPEN_TO_OTHERS;
  const isCommon = [homedir(), tmpdir()].flatMap(realOf).some((folder) => holds(path, folder));
  if (!stats.isDirectory() || !(isClosed || isCommon)) return [path];
  const names = (ifPossible(() => readdirSync(path)) ?? []).filter(
    (name) => !(isCommon && name.startsWith(".")) && !name.startsWith(FOLDER_PREFIX),
  );
  return names.slice(0, MOST_ENTRIES).map((name) => join(path, name));
}

export function viewOf({ tools, shared, named, programs, secret }: Access): View {
  const secrets = secret.flatMap(realOf);
  const isSystems = (path: string): boolean => SYSTEM_FOLDERS.some((folder) => holds(path, folder));
  const teachers = [homedir(), tmpdir(), process.cwd(), ...secrets.map(dirname)]
    .flatMap(realOf)
    .filter((path) => !isSystems(path));
  const isHarmless = (path: string): boolean => !teachers.some((folder) => holds(path, folder));
  const guessed = [...toolchainPaths(tools), ...named].filter((path) => realOf(path).some(isHarmless));
  const asked = [
    ...shared.map((path) => tryTo(`share ${path}`, () => statSync(path) && resolve(path))),
    ...programs.filter((path) => !isSystems(path)),
  ];
  // A path through a link is shown at both of its places.
  const wanted = [
    ...new Set([...guessed, ...asked].flatMap((path) => realOf(path).flatMap((real) => [path, real]))),
  ];
  const readable = wanted
    .flatMap(shownAs)
    .filter((path) => !secrets.some((each) => holds(each, path)) && !/^\/(?:dev|proc)(?:\/|$)/.test(path));
  const opened = asked.flatMap(realOf);
  return {
    readable: [...SYSTEM_FOLDERS.flatMap((path) => [path, ...realOf(path)]), ...readable],
    hidden: [...secrets, ...teachers.filter((folder) => !opened.some((path) => holds(path, folder)))],
  };
}
