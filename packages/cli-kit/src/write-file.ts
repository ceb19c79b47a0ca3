import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  type Stats,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { cannotWrite, errorCode, ifPossible, notRegular } from "./errors.ts";
import { realTarget } from "./paths.ts";
import { sleep } from "./when-ready.ts";

type Data = Uint8Array | string;

const RENAME_TRIES = 20;
const RENAME_PAUSE_MS = 50;

function syncFolder(path: string): void {
  // Some systems cannot sync a folder.
  ifPossible(() => {
    const descriptor = openSync(path, "r");
    fsyncSync(descriptor);
    closeSync(descriptor);
  });
}

/** Creates a whole, synced file with the permissions, group and owner of `model`, as far as this user may. */
function create(path: string, data: Data, model: Stats | undefined): void {
  const descriptor = openSync(path, "wx", model ? 0o600 : 0o666);
  try {
    if (model) {
      // Only root can give a file away, but any member can give it to the group.
      ifPossible(() => fchownSync(descriptor, -1, model.gid));
      ifPossible(() => fchownSync(descriptor, model.uid, -1));
      ifPossible(() => fchmodSync(descriptor, model.mode));
    }
    writeFileSync(descriptor, data);
    fsyncSync(descriptor);
  } catch (error) {
    ifPossible(() => unlinkSync(path));
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** Gives false if the file is gone. Windows refuses for a moment while a scanner or a reader has the target open. */
function moveOver(from: string, to: string): boolean {
  for (let tries = 1; ; tries++) {
    try {
      renameSync(from, to);
      return true;
    } catch (error) {
      const code = errorCode(error) ?? "";
      if (code === "ENOENT") return false;
      const passing = process.platform === "win32" && ["EPERM", "EACCES", "EBUSY"].includes(code);
      if (!passing || tries === RENAME_TRIES) throw error;
      sleep(RENAME_PAUSE_MS);
    }
  }
}

function removeRivals(temporary: string, prefix: string): void {
  const folder = dirname(temporary);
  for (const name of ifPossible(() => readdirSync(folder)) ?? []) {
    const isRival = name.startsWith(prefix) && /^\d+-\d+$/.test(name.slice(prefix.length));
    if (isRival && name !== basename(temporary)) ifPossible(() => unlinkSync(join(folder, name)));
  }
}

/**
 * Leaves the old file or the new one, whole, whatever happens. It gives false, and changes nothing, if `mayReplace`
 * says no or another run got there first.
 *
 * A lock alone is not enough, since a stalled run loses it without knowing. So each run writes its temporary file,
 * removes those of the others, asks `mayReplace`, and only then renames. Of two runs that both saw the old file, one
 * has lost its temporary file.
 */
export function replaceFile(path: string, data: Data, mayReplace: () => boolean): boolean {
  try {
    const target = realTarget(path);
    const existing = statSync(target, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) throw notRegular();
    // A rename would replace a read-only file without complaint.
    if (existing) accessSync(target, constants.W_OK);
    const prefix = `${basename(target)}.saving-`;
    const temporary = join(dirname(target), `${prefix}${process.pid}-${Math.floor(Math.random() * 1e9)}`);
    create(temporary, data, existing);
    try {
      removeRivals(temporary, prefix);
      if (!mayReplace() || !moveOver(temporary, target)) return false;
    } finally {
      ifPossible(() => unlinkSync(temporary));
    }
    syncFolder(dirname(target));
    return true;
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** `replaceFile`, whatever the file held. */
export function writeAtomically(path: string, data: Data): void {
  while (!replaceFile(path, data, () => true)) sleep(Math.random() * RENAME_PAUSE_MS);
}

/** Keeps a file's contents under the first free name of path.1.bak, path.2.bak… and gives that name. */
export function backUp(path: string, contents?: Data): string {
  let number = 1;
  try {
    while (lstatSync(`${path}.${number}.bak`, { throwIfNoEntry: false })) number++;
    create(`${path}.${number}.bak`, contents ?? readFileSync(path), statSync(path));
    return `${path}.${number}.bak`;
  } catch (error) {
    throw cannotWrite(`${path}.${number}.bak`, error);
  }
}
