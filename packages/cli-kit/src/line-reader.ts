import { readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { CliError, causeOf, errorCode } from "./errors.ts";
import { isTerminal } from "./terminal.ts";
import { whenReady } from "./when-ready.ts";

const MAX_LINE_LENGTH = 100_000;

/** Gives the next line without its ending, or undefined at the end of input. */
export type ReadLine = () => Promise<string | undefined>;
type ReadChunk = () => Promise<Buffer | undefined>;

/** Waits without blocking, so that signal handlers can run. */
function terminalChunks(): ReadChunk {
  const chunks = process.stdin[Symbol.asyncIterator]();
  return async () => (await chunks.next()).value;
}

function pipeChunks(): ReadChunk {
  const buffer = Buffer.allocUnsafe(65_536);
  return async () => {
    const length = whenReady(() => readSync(0, buffer));
    return length === 0 ? undefined : buffer.subarray(0, length);
  };
}

/** Reads stdin by lines. Use one reader for the whole run: it holds what has arrived early. */
export function lineReader(
  readChunk: ReadChunk = isTerminal("stdin") ? terminalChunks() : pipeChunks(),
): ReadLine {
  const decoder = new StringDecoder("utf8");
  let pending = "";
  let ended = false;
  let lineNumber = 0;

  async function readMore(): Promise<void> {
    const chunk = await readChunk().catch((error: unknown) => {
      if (["EOF", "EIO", "EBADF"].includes(errorCode(error) ?? "")) return undefined;
      throw new CliError(`cannot read the input: ${causeOf(error)}`);
    });
    ended = chunk === undefined;
    pending += chunk ? decoder.write(chunk) : decoder.end();
  }

  return async () => {
    while (!ended && !pending.includes("\n") && pending.length <= MAX_LINE_LENGTH) await readMore();
    if (pending === "") return undefined;
    const end = pending.includes("\n") ? pending.indexOf("\n") : pending.length;
    lineNumber++;
    if (end > MAX_LINE_LENGTH) {
      throw new CliError(`input line ${lineNumber} is longer than ${MAX_LINE_LENGTH} characters`);
    }
    const line = pending.slice(0, end).replace(/\r$/, "");
    pending = pending.slice(end + 1);
    return lineNumber === 1 ? line.replace(/^\ufeff/, "") : line;
  };
}
