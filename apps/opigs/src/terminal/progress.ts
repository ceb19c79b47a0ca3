import { complain, isTerminal, terminalWidth, writeError } from "@pelikone/cli-kit";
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
export function progressOf(work: string, measure = "", lead?: () => string): (share: number) => void {
  let next = Date.now() + QUIET_MS;
  return (share) => {
    if (Date.now() < next || !isTerminal("stderr")) return;
    const text = `${lead?.() ?? ""}${work}: ${Math.floor(share * 100)}%${measure}`;
    next = Date.now() + REDRAW_MS;
    shown = text.slice(0, (terminalWidth() ?? 80) - 1).padEnd(shown.length);
    writeError(`\r${shown}`);
  };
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
