import { inLanguage } from "./language.ts";

/** A failure that the user can act on: shown as a message, never as a stack trace. */
export class CliError extends Error {
  readonly status: number = 1;
}

/** The command line is wrong. */
export class UsageError extends CliError {
  override readonly status: number = 2;
}

const SYSTEM_CAUSES: Record<string, [english: string, finnish: string]> = {
  EACCES: ["permission denied", "ei käyttöoikeutta"],
  EDQUOT: ["the disk quota is used up", "levykiintiö on täynnä"],
  EEXIST: ["it already exists", "se on jo olemassa"],
  EFBIG: ["the file size limit is reached", "tiedoston kokoraja tuli vastaan"],
  EIO: ["an input/output error", "siirräntävirhe"],
  EISDIR: ["it is a folder", "se on kansio"],
  ELOOP: ["its symbolic links form a loop", "sen symboliset linkit kiertävät kehää"],
  ENAMETOOLONG: ["the name is too long", "nimi on liian pitkä"],
  ENOENT: ["no such file or folder", "tiedostoa tai kansiota ei ole"],
  ENOSPC: ["the disk is full", "levy on täynnä"],
  ENOTDIR: ["part of the path is not a folder", "osa polusta ei ole kansio"],
  EPERM: ["permission denied", "ei käyttöoikeutta"],
  EROFS: ["the file system is read-only", "tiedostojärjestelmää voi vain lukea"],
  ERR_INVALID_ARG_VALUE: ["that is not a file name", "se ei kelpaa tiedoston nimeksi"],
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** The cause of any thrown value, in plain words. */
export function causeOf(error: unknown): string {
  const known = SYSTEM_CAUSES[errorCode(error) ?? ""];
  if (known) return inLanguage(...known);
  return error instanceof Error ? error.message : String(error);
}

export function notRegular(): Error {
  return new Error(inLanguage("it is not a regular file", "se ei ole tavallinen tiedosto"));
}

export function cannotRead(path: string, cause: unknown): CliError {
  return new CliError(
    `${inLanguage(`cannot read ${path}`, `tiedostoa ${path} ei voi lukea`)}: ${causeOf(cause)}`,
  );
}

export function cannotWrite(path: string, cause: unknown): CliError {
  const what = inLanguage(`cannot write ${path}`, `tiedostoa ${path} ei voi kirjoittaa`);
  return new CliError(`${what}: ${causeOf(cause)}`);
}

/** Runs `action`; a failure becomes "cannot <what>: <cause>". */
export function attempt<T>(what: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof CliError ? error : new CliError(`cannot ${what}: ${causeOf(error)}`);
  }
}

/** For tidying up, where a failure leaves nothing worth telling. */
export function ifPossible<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
