// Where the system's programs and the languages' toolchains are. Those often live in the home folder.
import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { ifPossible } from "@pelikone/cli-kit";
import { onPath } from "../running/command.ts";
import { holds } from "./confinement.ts";

export const SYSTEM_FOLDERS: readonly string[] = [
  ...["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/etc", "/opt", "/nix/store", "/snap"],
  ...(process.platform === "darwin" ? ["/System", "/Library", "/Applications/Xcode.app"] : []),
];

const USUAL_TOOLS = ["python3", "python", "node", "java", "javac", "gcc", "g++", "cc"];
/** Variables that say where a language is, or its libraries. */
const TOOL_VARIABLE =
  /^(?:(?:JAVA|JDK|RUSTUP|GEM|KOTLIN|SCALA|R)_HOME|(?:\w+ENV|DOTNET)_ROOT|GOROOT|VIRTUAL_ENV|CONDA_PREFIX|ASDF_\w*DIR|(?:PYTHON|CLASS|C|NODE_|GEM_|(?:LD_|DYLD_)?LIBRARY_|C(?:PLUS)?_INCLUDE_)PATH|PYTHON(?:HOME|USERBASE))$/;
/** A folder with one of these is an installation and nothing else: a virtual environment, a version manager, a JDK, Go. */
const SIGNS_OF_INSTALLATION = [
  "pyvenv.cfg",
  "conda-meta",
  "shims",
  "release",
  "VERSION",
  "Cellar",
  "tools/image",
];
const PARTS_OF_INSTALLATION = ["lib", "lib64", "libexec", "include", "share"];
const MOST_LINKS = 8;

export const pathsIn = (list: string | undefined): string[] =>
  (list ?? "").split(delimiter).filter((path) => isAbsolute(path));

/** A folder of programs, with what they need beside it. */
function installationOf(programs: string): string[] {
  const prefix = dirname(programs);
  if (basename(programs) === ".bin") return [prefix];
  if (!/^(?:s?bin|shims)$/.test(basename(programs)) || prefix === homedir()) return [programs];
  if (prefix === join(homedir(), ".local")) return [programs, join(prefix, "lib")];
  const isWhole = SIGNS_OF_INSTALLATION.some((sign) => existsSync(join(prefix, sign)));
  return [programs, ...(isWhole ? [prefix] : []), ...PARTS_OF_INSTALLATION.map((part) => join(prefix, part))];
}

/** What a program needs, and each program that it is a link to. */
function needsOf(program: string, links = 0): string[] {
  const own = /^(?:s?bin|shims)$/.test(basename(dirname(program))) ? installationOf(dirname(program)) : [];
  const target = links < MOST_LINKS && ifPossible(() => resolve(dirname(program), readlinkSync(program)));
  return [program, ...own, ...(target ? needsOf(target, links + 1) : [])];
}

/** `named` are programs that a command is known to start. Some of the paths may not exist. */
export function toolchainPaths(named: readonly string[]): string[] {
  const isSystems = (path: string): boolean => SYSTEM_FOLDERS.some((folder) => holds(folder, path));
  const searched = pathsIn(process.env.PATH);
  const linked = searched
    .filter((folder) => !isSystems(folder))
    .flatMap((folder) => ifPossible(() => readdirSync(folder, { withFileTypes: true })) ?? [])
    .filter((entry) => entry.isSymbolicLink())
    .map((entry) => join(entry.parentPath, entry.name));
  const tools = [...named, ...USUAL_TOOLS].flatMap((name) =>
    isAbsolute(name) ? name : (onPath(name) ?? []),
  );
  return [
    ...searched.flatMap(installationOf),
    ...[...linked, ...tools].flatMap((program) => needsOf(program)),
    ...Object.entries(process.env).flatMap(([name, value]) =>
      TOOL_VARIABLE.test(name) ? pathsIn(value) : [],
    ),
    ...[".local/lib", ".rustup"].map((folder) => join(homedir(), folder)),
  ];
}
