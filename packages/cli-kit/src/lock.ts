import { lstatSync, rmdirSync } from "node:fs";
import { lockSync } from "proper-lockfile";
import { cannotWrite, errorCode, ifPossible } from "./errors.ts";
import { inLanguage } from "./language.ts";
import { realTarget } from "./paths.ts";
import { sleep } from "./when-ready.ts";

/** A run holds the lock for milliseconds. The library dates a lock up to a second ahead, so a takeover takes up to 4 s. */
const STALE_MS = 3000;
const PATIENCE_MS = 15_000;

function checkPlace(lockPath: string): void {
  const found = lstatSync(lockPath, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) throw inTheWay(lockPath);
  // After the clock is set back, a dead lock would never look stale.
  if (found && found.mtimeMs > Date.now() + STALE_MS) ifPossible(() => rmdirSync(lockPath));
}

function inTheWay(lockPath: string): Error {
  return new Error(
    inLanguage(`${lockPath} is in the place of its lock; move it away`, `${lockPath} on sen lukon tiellä; siirrä se pois`),
  );
}

/** Waits for other runs on the same file, and gives the function that lets the next one in. */
export function lock(path: string): () => void {
  let target = path;
  for (let waited = 0; ; ) {
    try {
      target = realTarget(path);
      checkPlace(`${target}.lock`);
      const release = lockSync(target, { stale: STALE_MS, realpath: false, onCompromised: () => undefined });
      // A lock that stays goes stale.
      return () => ifPossible(release);
    } catch (error) {
      const code = errorCode(error);
      // ENOENT: another run cleared the same stale lock at the same moment.
      const busy = code === "ELOCKED" || (waited > 0 && code === "ENOENT");
      if (!busy) throw cannotWrite(path, code === "ENOTEMPTY" ? inTheWay(`${target}.lock`) : error);
      if (waited > PATIENCE_MS)
        throw cannotWrite(path, inLanguage("another run keeps it locked", "toinen ajo pitää sitä lukittuna"));
    }
    const pause = 5 + Math.random() * 25;
    sleep(pause);
    waited += pause;
  }
}
