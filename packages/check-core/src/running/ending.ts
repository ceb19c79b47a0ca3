// How a run ended, in the words of the feedback.
import { CheckError } from "../check-error.ts";
import type { Launch } from "./command.ts";
import { limitMet, pastLimit } from "./limits.ts";
import { refusalIn } from "./supervisor.ts";
import { tooSlow } from "./watchdog.ts";

export interface Ending {
  status: number;
  /** Why it did not end properly: a limit or a signal. That fails every case. */
  mishap: string | undefined;
}

const SIGNALS_IN_WORDS: Record<string, string> = {
  SIGSEGV: " (a segmentation fault: it used memory that is not its own)",
  SIGFPE: " (most often a division by zero)",
};

/** `fault` is what we stopped it for, and `said` is its stderr. */
export function endingOf(
  { command: { limits, typed, words }, folder, seconds }: Launch,
  { status, signal, fault }: { status: number; signal: string | undefined; fault: string | undefined },
  said: string,
): Ending {
  if (status === 0 && !fault) return { status, mishap: undefined };
  const refusal = refusalIn(said);
  if (refusal) throw new CheckError(`cannot start ${typed ?? words[0]}: ${refusal}`);
  const isSlow = signal === "SIGXCPU" || fault === tooSlow(seconds);
  // A program that takes no notice of a refusal tends to run out of time.
  if (limits && (isSlow || !fault)) {
    const met = signal === "SIGXFSZ" ? "fileSize" : limitMet(said, folder, limits);
    if (met) return { status, mishap: pastLimit(met, limits) };
  }
  const crash = signal && `it crashed with ${signal}${SIGNALS_IN_WORDS[signal] ?? ""}`;
  return { status, mishap: isSlow ? tooSlow(seconds) : (fault ?? crash) };
}
