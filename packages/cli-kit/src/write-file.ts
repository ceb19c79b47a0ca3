import {
  accessSync,
  closeSync,
  constants,
  copyFileSync,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { attempt, CliError, causeOf } from "./errors.ts";

const MAX_LINKS = 40;

/** Where a path leads through its symbolic links, even if no file is there yet. */
export function realTarget(path: string): string {
  let target = path;
  for (let links = 0; links < MAX_LINKS; links++) {
    target = join(realpathSync.native(dirname(target)), basename(target));
    if (!lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) return target;
    target = resolve(dirname(target), readlinkSync(target));
  }
  throw new Error("its symbolic links form a loop");
}

function sync(path: string): void {
  try {
    const descriptor = openSync(path, "r");
    fsyncSync(descriptor);
    closeSync(descriptor);
  } catch {
    // Some systems cannot sync a folder.
  }
}

/** Leaves the old file or the new one, whole, whatever happens. Links and permissions are kept. */
export async function writeAtomically(path: string, data: Uint8Array | string): Promise<void> {
  // Loaded on demand, to keep read-only runs quick.
  const { sync: writeFileAtomic } = await import("write-file-atomic");
  try {
    const target = realTarget(path);
    const existing = statSync(target, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) throw new Error("it is not a regular file");
    // A rename would replace a read-only file without complaint.
    if (existing) accessSync(target, constants.W_OK);
    // The library ignores a short write on a nearly full disk, so the data goes in by writeFileSync.
    writeFileAtomic(target, "", { tmpfileCreated: (temporary) => writeFileSync(temporary, data) });
    sync(dirname(target));
  } catch (error) {
    throw new CliError(`cannot write ${path}: ${causeOf(error)}`);
  }
}

/** Copies a file to the first free name of path.1.bak, path.2.bak… and gives that name. */
export function backUp(path: string): string {
  return attempt(`back up ${path}`, () => {
    let number = 1;
    while (lstatSync(`${path}.${number}.bak`, { throwIfNoEntry: false })) number++;
    const backup = `${path}.${number}.bak`;
    copyFileSync(path, backup, constants.COPYFILE_EXCL);
    sync(backup);
    return backup;
  });
}
