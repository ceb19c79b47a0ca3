// A command as its user typed it, made to work from another folder.
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

function anchored(word: string): string {
  const [, option = "", path = word] = /^(-[^=]*=)(.*)$/s.exec(word) ?? [];
  return path !== "" && !path.startsWith("-") && existsSync(path) ? option + resolve(path) : word;
}

/** Each word that names a file or folder becomes absolute. A bare program name is left to PATH. */
export function anchoredCommand([program = "", ...args]: string[]): string[] {
  return [/[\\/]/.test(program) ? resolve(program) : program, ...args.map(anchored)];
}

export function environmentIn(folder: string): NodeJS.ProcessEnv {
  // EEKOTSI_DIR would turn the cases loose on the user's own pet.
  const { EEKOTSI_DIR: _dir, PELIKONE_LANG: _lang, ...inherited } = process.env;
  const path = inherited.PATH?.split(delimiter).map((entry) => resolve(entry));
  // In UTC, local time and universal time agree, and no hour is skipped or repeated.
  return { ...inherited, ...(path && { PATH: path.join(delimiter) }), PWD: folder, TZ: "UTC" };
}
