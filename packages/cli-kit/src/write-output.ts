// The rule for every file that a command is asked to write.
import { readStored } from "./read-file.ts";
import { backUp, writeAtomically } from "./write-file.ts";

const MAX_REPLACED_BYTES = 2 ** 30;

/** What is there already may be somebody's work, so it is kept under another name, unless it `isOurs` to make anew. */
export function writeOutput(
  path: string,
  data: Uint8Array | string,
  notice: (message: string) => void,
  isOurs: (old: string) => boolean = () => false,
): void {
  const old = readStored(path, MAX_REPLACED_BYTES);
  if (old?.equals(Buffer.from(data))) return;
  if (old?.length && !isOurs(old.toString())) notice(`the earlier ${path} is kept as ${backUp(path, old)}`);
  writeAtomically(path, data);
}
