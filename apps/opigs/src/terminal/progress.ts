import { runInNewContext } from "node:vm";
import { complain, isTerminal, stopBy, terminalWidth, writeError } from "@pelikone/cli-kit";
import { percent } from "@pelikone/opigs-game";
import type { GameOdds } from "@pelikone/opigs-game/author";

const QUIET_MS = 600;
const REDRAW_MS = 200;

let shown = "";

export function clearProgress(): void {
  writeError(shown && `\r${" ".repeat(shown.length)}\r`);
  shown = "";
}

export function notice(message: string): void {
  clearProgress();
  complain("opigs", message);
}

/** Keeps a line of progress on a terminal, once the work has taken a while. It starts with what `lead` gives. */
export function progressOf(work: string, lead?: () => string): (share?: number) => void {
  const started = Date.now();
  let next = started + QUIET_MS;
  let known: number | undefined;
  return (share) => {
    known = share ?? known;
    if (Date.now() < next || !isTerminal("stderr")) return;
    const done =
      known === undefined ? `${Math.round((Date.now() - started) / 1000)} s` : `${Math.floor(known * 100)}%`;
    next = Date.now() + REDRAW_MS;
    shown = `${lead?.() ?? ""}${work}: ${done}`.slice(0, (terminalWidth() ?? 80) - 1).padEnd(shown.length);
    writeError(`\r${shown}`);
  };
}

/** A signal's handler cannot run while a solve does, but a script can be broken off. */
export function untilInterrupted<Result>(work: () => Result, onInterrupt: () => void): Result {
  try {
    return runInNewContext("work()", { work }, { breakOnSigint: true });
  } catch (error) {
    // It is made in the script's own context, so it is no instance of our Error.
    if ((error as { code?: string }).code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
    clearProgress();
    onInterrupt();
    stopBy("SIGINT");
    throw error;
  }
}

/** A lead for a line of progress: a simulated figure, which is found when it is first shown. */
export function firstFigure(simulate: () => GameOdds): () => string {
  let text: string | undefined;
  function said(): string {
    const odds = simulate();
    const interval = "games" in odds ? odds.winInterval.map((end) => percent(end)).join(" to ") : "";
    return `About ${percent(odds.winProbability)} (${interval}), ${odds.policy}. `;
  }
  return () => {
    text ??= said();
    return text;
  };
}
