// Builds C or C++ by the student's own Makefile, and finds the program that it made.
import { lstatSync } from "node:fs";
import { join, posix } from "node:path";
import { ifPossible } from "@pelikone/cli-kit";
import type { Suite } from "../case.ts";
import { filesAt } from "./files.ts";
import { c, sortOut } from "./languages.ts";
import type { Source } from "./sources.ts";

const NO_PROGRAM = /\.(?:o|a|d|so[.\d]*|dylib|sh|py)$/;

/** Every target is made anew, since what was handed in may have been built on another machine. */
export function makeCommand(sources: Source[], { flags }: Suite): string[] | undefined {
  const makefile = sources.find(({ path }) => /^(?:GNUm|[Mm])akefile$/.test(posix.basename(path)));
  if (!makefile || sortOut(c, sources).programs.length === 0) return undefined;
  const compilers = [
    ["CC=gcc", flags?.c],
    ["CXX=g++", flags?.cpp],
  ].flatMap(([compiler, own]) => (own ? [compiler, own].flat().join(" ") : []));
  return ["make", "-B", "-s", "-C", `./${posix.dirname(makefile.path)}`, ...compilers];
}

/** By path, when each file that could be run was written. */
export function programsIn(folder: string): Map<string, number> {
  return new Map(
    [...filesAt(Buffer.from(folder), [])].flatMap(({ path }): [string, number][] => {
      const stats = ifPossible(() => lstatSync(join(folder, ...path)));
      const name = path.join("/");
      return stats?.isFile() && stats.mode & 0o100 && !NO_PROGRAM.test(name) ? [[name, stats.mtimeMs]] : [];
    }),
  );
}

/** The one program that is new since `before`. Of several, it is the one that the suite names, or that is no test. */
export function programMade(
  folder: string,
  before: Map<string, number>,
  { program }: Suite,
): string | undefined {
  const made = [...programsIn(folder)].flatMap(([path, written]) =>
    before.get(path) === written ? [] : path,
  );
  const named = made.filter((path) => posix.basename(path) === posix.parse(program ?? "").name);
  return [made, named, made.filter((path) => !/test/i.test(path))].find(({ length }) => length === 1)?.[0];
}
