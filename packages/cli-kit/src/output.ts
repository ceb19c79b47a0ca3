import { writeSync } from "node:fs";
import { CliError, causeOf, errorCode } from "./errors.ts";
import { isTerminal } from "./terminal.ts";
import { whenReady } from "./when-ready.ts";

function writeAll(descriptor: 1 | 2, text: string | Uint8Array): void {
  // A Windows console reads raw bytes in its own code page; Node's stream converts for it.
  const stream = descriptor === 1 ? "stdout" : "stderr";
  if (process.platform === "win32" && isTerminal(stream)) return void process[stream].write(text);
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) {
    done += whenReady(() => writeSync(descriptor, bytes, done));
  }
}

/** Writes to stdout at once. When nobody reads it any more, the program ends quietly. */
export function write(text: string | Uint8Array): void {
  try {
    writeAll(1, text);
  } catch (error) {
    if (["EPIPE", "ECONNRESET", "EBADF"].includes(errorCode(error) ?? "")) process.exit();
    throw new CliError(`cannot write the output: ${causeOf(error)}`);
  }
}

export function print(...lines: string[]): void {
  write(`${lines.join("\n")}\n`);
}

export function writeError(text: string): void {
  try {
    writeAll(2, text);
  } catch {
    // With stderr gone, the exit status is all that is left to tell with.
  }
}
