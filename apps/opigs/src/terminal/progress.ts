import { complain, isTerminal, writeError } from "@pelikone/cli-kit";

const QUIET_MS = 1000;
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

/** Keeps a line of progress on a terminal, once the work has taken a second. */
export function progressOf(work: string, measure = ""): (share: number) => void {
  let next = Date.now() + QUIET_MS;
  return (share) => {
    if (Date.now() < next || !isTerminal("stderr")) return;
    next = Date.now() + REDRAW_MS;
    shown = `${work}: ${Math.floor(share * 100)}%${measure}`.padEnd(shown.length);
    writeError(`\r${shown}`);
  };
}
