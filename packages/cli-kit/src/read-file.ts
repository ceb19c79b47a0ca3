import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { cannotRead, errorCode, notRegular } from "./errors.ts";
import { inLanguage } from "./language.ts";
import { whenReady } from "./when-ready.ts";

const CHUNK = 65_536;

function sizeName(bytes: number): string {
  return bytes >= 2 ** 20 ? `${bytes / 2 ** 20} MiB` : `${bytes / 2 ** 10} KiB`;
}

function readAtMost(descriptor: number, maxBytes: number): Buffer {
  const chunks: Buffer[] = [];
  let total = 0;
  while (total <= maxBytes && fstatSync(descriptor).size <= maxBytes) {
    const chunk = Buffer.allocUnsafe(CHUNK);
    const length = whenReady(() => readSync(descriptor, chunk));
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(Buffer.from(chunk.subarray(0, length)));
    total += length;
  }
  throw new Error(
    `${inLanguage("it is larger than the limit of", "se ylittää kokorajan")} ${sizeName(maxBytes)}`,
  );
}

function read(path: string, maxBytes: number, regularOnly: boolean): Buffer {
  // Without O_NONBLOCK, opening a named pipe waits for a writer.
  const descriptor = openSync(path, constants.O_RDONLY | (regularOnly ? constants.O_NONBLOCK : 0));
  try {
    const stats = fstatSync(descriptor);
    if (regularOnly && !stats.isFile() && !stats.isDirectory()) throw notRegular();
    return readAtMost(descriptor, maxBytes);
  } finally {
    closeSync(descriptor);
  }
}

/** The bytes of a file or pipe, or of stdin for "-". It stops reading at the limit. */
export function readInput(path: string, maxBytes: number): Buffer {
  try {
    return path === "-" ? readAtMost(0, maxBytes) : read(path, maxBytes, false);
  } catch (error) {
    throw cannotRead(path, error);
  }
}

/** The bytes of a regular file that the app keeps, or undefined if there is none. */
export function readStored(path: string, maxBytes: number): Buffer | undefined {
  try {
    return read(path, maxBytes, true);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw cannotRead(path, error);
  }
}
