import { mkdirSync, rmdirSync, statSync, utimesSync } from "node:fs";
import { CliError, causeOf, errorCode, realTarget } from "@pelikone/cli-kit";

/** A run holds the lock for milliseconds, so one this old was left by a killed run. */
const STALE_MS = 3000;
const PATIENCE_MS = 15_000;

/** All that the lock uses. Given the whole module, it would load Node's streams, slowly. */
const FS = { mkdirSync, rmdirSync, statSync, utimesSync };

/** After the clock is set back, a dead lock would never look stale. */
function dropIfFromTheFuture(lockPath: string): void {
  try {
    if (statSync(lockPath).mtimeMs > Date.now() + STALE_MS) rmdirSync(lockPath);
  } catch {
    // It has just been released.
  }
}

/** Waits for other runs on the same file, and gives the function that lets the next one in. */
export async function lock(path: string): Promise<() => void> {
  // Loaded on demand, to keep read-only runs quick.
  const { lockSync } = await import("proper-lockfile");
  for (let waited = 0; ; ) {
    try {
      const target = realTarget(path);
      dropIfFromTheFuture(`${target}.lock`);
      const release = lockSync(target, {
        stale: STALE_MS,
        realpath: false,
        fs: FS,
        onCompromised: () => undefined,
      });
      return () => {
        try {
          release();
        } catch {
          // The pet is saved, and a lock that stays goes stale.
        }
      };
    } catch (error) {
      // ENOENT: another run cleared the same stale lock at the same moment.
      const busy = errorCode(error) === "ELOCKED" || (waited > 0 && errorCode(error) === "ENOENT");
      if (!busy) throw new CliError(`cannot write ${path}: ${causeOf(error)}`);
      if (waited > PATIENCE_MS) throw new CliError(`cannot write ${path}: another run keeps it locked`);
    }
    const pause = 5 + Math.random() * 25;
    await new Promise((resume) => setTimeout(resume, pause));
    waited += pause;
  }
}
