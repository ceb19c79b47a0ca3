// Runs on one file take turns by a folder beside it. This only saves them from retrying: `replaceFile` is what keeps a
// run that has lost its lock from losing anyone's data.
import { lstatSync, mkdirSync, rmdirSync } from "node:fs";
import { cannotWrite, errorCode, ifPossible } from "./errors.ts";
import { inLanguage } from "./language.ts";
import { realTarget } from "./paths.ts";
import { sleep } from "./when-ready.ts";

/** A run holds the lock for milliseconds, so one this old was left by a killed or stalled run. */
const STALE_MS = 4000;
const PATIENCE_MS = 15_000;

function inTheWay(path: string): Error {
  return new Error(
    inLanguage(
      `${path} is in the place of its lock; move it away`,
      `${path} on sen lukon tiellä; siirrä se pois`,
    ),
  );
}

function tryLock(path: string): boolean {
  try {
    const found = lstatSync(path, { throwIfNoEntry: false });
    if (found && !found.isDirectory()) throw inTheWay(path);
    // After the clock is set back, a dead lock lies in the future.
    if (found && Math.abs(Date.now() - found.mtimeMs) > STALE_MS) rmdirSync(path);
    mkdirSync(path);
    return true;
  } catch (error) {
    // ENOENT: another run cleared the same stale lock at the same moment.
    if (errorCode(error) === "EEXIST" || errorCode(error) === "ENOENT") return false;
    throw errorCode(error) === "ENOTEMPTY" ? inTheWay(path) : error;
  }
}

/** Waits for other runs on the same file, and gives the function that lets the next one in. */
export function lock(file: string): () => void {
  try {
    for (let waited = 0; waited < PATIENCE_MS; ) {
      const path = `${realTarget(file)}.lock`;
      // A lock that stays goes stale.
      if (tryLock(path)) return () => ifPossible(() => rmdirSync(path));
      const pause = 5 + Math.random() * 25;
      sleep(pause);
      waited += pause;
    }
  } catch (error) {
    throw cannotWrite(file, error);
  }
  throw cannotWrite(file, inLanguage("another run keeps it locked", "toinen ajo pitää sitä lukittuna"));
}
