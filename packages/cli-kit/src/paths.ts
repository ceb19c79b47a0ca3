import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";

const MAX_LINKS = 40;

/** Unlike `join`, it leaves `..` to the system: after a linked folder, that leads somewhere else. */
export function within(folder: string, path: string): string {
  if (folder === "" || isAbsolute(path)) return path;
  return folder.endsWith(sep) ? folder + path : folder + sep + path;
}

/** Where a path leads through its symbolic links, even if no file is there yet. */
export function realTarget(path: string): string {
  let target = path;
  for (let links = 0; links < MAX_LINKS; links++) {
    target = join(realpathSync.native(dirname(target)), basename(target));
    if (!lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) return target;
    target = within(dirname(target), readlinkSync(target));
  }
  throw Object.assign(new Error(), { code: "ELOOP" });
}
