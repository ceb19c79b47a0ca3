import { existsSync, readdirSync, statSync, unlinkSync } from "node:fs";
import { basename, dirname } from "node:path";
import {
  backUp,
  CliError,
  identityOf,
  ifPossible,
  inLanguage,
  lock,
  replaceFile,
  seeHelp,
  writeAtomically,
} from "@pelikone/cli-kit";
import { type Graveyard, lookAtPet, readGraveyard, visitPet } from "@pelikone/eekotsi-game";
import { type Outcome, readPetFile, tell, tellNotices } from "./peek.ts";
import type { Request } from "./request.ts";

export function graveyardOf({ path, setting }: Request): Graveyard {
  const numbers = (ifPossible(() => readdirSync(dirname(path))) ?? [])
    .flatMap((name) => /^\.(\d+)\.bak$/.exec(name.replace(basename(path), ""))?.[1] ?? [])
    .sort((a, b) => Number(a) - Number(b));
  const backups = numbers.flatMap((number) => {
    const file = ifPossible(() => readPetFile(`${path}.${number}.bak`));
    return file ? { file, keptAt: statSync(`${path}.${number}.bak`).mtimeMs } : [];
  });
  return readGraveyard(backups, readPetFile(path), setting());
}

const keptAs = (what: string, path: string): string =>
  inLanguage(`the old ${what} is kept as ${path}`, `vanha ${what} on tallessa nimellä ${path}`);

function copyOldPet(path: string, old: Uint8Array, target: string): void {
  if (identityOf(path) === identityOf(target)) {
    throw new CliError(
      inLanguage(
        `-u cannot copy ${path} onto itself; name another file`,
        `-u ei kopioi tiedostoa ${path} itsensä päälle`,
      ),
    );
  }
  if (ifPossible(() => statSync(target).isFile())) tell(keptAs(target, backUp(target)));
  writeAtomically(target, old);
  tell(keptAs(inLanguage("pet", "lemmikki"), target));
}

/** Gives nothing if another run saved in the meantime, as one does when this one stalls and loses its lock. */
function tryVisit(request: Request): Outcome | undefined {
  const { path, command, copyTo } = request;
  const old = readPetFile(path);
  // The clock is read under the lock, or a run that waited would find the file ahead of it.
  const setting = { ...request.setting(), recordHours: graveyardOf(request).recordHours };
  const { file, keepOld, notices, scene } = visitPet(
    old,
    command.type === "wrong" ? { type: "look" } : command,
    setting,
  );
  if (file && old && copyTo !== undefined) copyOldPet(path, old, copyTo);
  const backup = old && keepOld && copyTo === undefined ? backUp(path, old) : undefined;
  const isUnchanged = (): boolean => (readPetFile(path) ?? Buffer.of()).equals(old ?? Buffer.of());
  let saved = false;
  try {
    saved = !file || replaceFile(path, file, isUnchanged);
  } finally {
    if (backup && !saved) unlinkSync(backup);
  }
  if (!saved) return undefined;
  const status = tellNotices(notices, path);
  if (backup) tell(keptAs(inLanguage("file", "tiedosto"), backup));
  if (!old && copyTo !== undefined)
    tell(inLanguage("there was no old pet to copy", "kopioitavaa lemmikkiä ei ollut"));
  if (command.type !== "wrong" || !file) return { status, scene, setting };
  tell(`${command.message} (${seeHelp("eekotsi")})`);
  process.exitCode = 2;
  return { status: 2, scene, setting };
}

/** Ages the pet, does the command and saves. If that fails, the stored pet is still shown where possible. */
export function visitOnDisk(request: Request): Outcome {
  const folder = dirname(request.path);
  if (!existsSync(folder)) {
    throw new CliError(
      inLanguage(
        `the folder ${folder} does not exist; create it first`,
        `kansiota ${folder} ei ole; luo se ensin`,
      ),
    );
  }
  for (;;) {
    let unlock: (() => void) | undefined;
    try {
      unlock = lock(request.path);
      const outcome = tryVisit(request);
      if (outcome) return outcome;
    } catch (error) {
      if (!(error instanceof CliError)) throw error;
      tell(`${error.message}; ${inLanguage("nothing was changed", "mitään ei muutettu")}`);
      const [file, setting] = [ifPossible(() => readPetFile(request.path)), request.setting()];
      process.exitCode = 1;
      return { status: 1, scene: file && lookAtPet(file, setting).scene, setting };
    } finally {
      unlock?.();
    }
  }
}
