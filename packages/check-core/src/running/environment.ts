// What a program is told of the world. It is the same for every grader, apart from where tools are installed.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import type { Command } from "./command.ts";
import { homeBeside } from "./temporary-folder.ts";

/** Variables that pick an installed version of a language. */
const PICKS_A_TOOL = /^(\w+ENV_VERSION|ASDF_\w+|RUSTUP_TOOLCHAIN|PATHEXT)$/i;
/** Variables that hold a path, but change what a program does. Our own would turn the cases loose on the user's pet. */
const NO_TOOL =
  /^(_|OLDPWD|INIT_CWD|SHELL|ENV|BASH_ENV|EDITOR|VISUAL|PAGER|MAIL|LD_PRELOAD|PYTHONSTARTUP|(XDG|SSH|GITHUB|EEKOTSI|NPM)_\w+)$/i;

const namesPaths = (value: string): boolean =>
  value.split(delimiter).some((entry) => isAbsolute(entry) && existsSync(entry));

/** Those of our own variables that a program gets. */
export const toolVariables = (): NodeJS.ProcessEnv =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name, value = ""]) => PICKS_A_TOOL.test(name) || (!NO_TOOL.test(name) && namesPaths(value)),
    ),
  );

export function environmentIn(
  folder: string,
  { home, copy, passed }: Command,
  zone = "UTC",
): NodeJS.ProcessEnv {
  const searched = (name: string, ...first: string[]): string =>
    [...first, ...(process.env[name]?.split(delimiter) ?? [])].map((entry) => resolve(entry)).join(delimiter);
  const own = homeBeside(folder);
  const locale = process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8";
  return {
    PYTHONUSERBASE: join(homedir(), ".local"),
    RUSTUP_HOME: join(homedir(), ".rustup"),
    ...toolVariables(),
    ...(process.env.PATH && { PATH: searched("PATH") }),
    // `java Main` and `python -m x` look in the current folder, which is no longer the caller's.
    CLASSPATH: searched("CLASSPATH", copy ? folder : home),
    PYTHONPATH: searched("PYTHONPATH", copy ? folder : home),
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONHASHSEED: "0",
    PYTHONIOENCODING: "utf-8",
    HOME: own,
    TMPDIR: own,
    USER: "student",
    LOGNAME: "student",
    LANG: locale,
    LC_ALL: locale,
    TERM: "dumb",
    PWD: folder,
    TZ: zone,
    ...passed,
  };
}
