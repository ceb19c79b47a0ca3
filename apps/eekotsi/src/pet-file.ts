// Between the codec's record, in local time, and pet-core's pet, in epoch milliseconds.
import { CliError, readStored } from "@pelikone/cli-kit";
import {
  type Datfile,
  type DatfileProblem,
  formatDatfile,
  MAX_DATFILE_BYTES,
  repairDatfile,
} from "@pelikone/datfile-codec";
import { createPet, type Pet } from "@pelikone/pet-core";
import { instantOf, stampAt } from "./local-time.ts";

export function readPetFile(path: string): Buffer | undefined {
  return readStored(path, MAX_DATFILE_BYTES);
}

export function petOf(record: Datfile): Pet {
  return { ...createPet(instantOf(record.stamp), record), ...record.clock };
}

/** `previous` gives the lines that are not ours, and the time to keep when the clock is behind it. */
export function bytesOf(path: string, pet: Pet, now: number, previous?: Datfile): Uint8Array {
  const { name, happiness, food, sleep, onHoliday, ...clock } = pet;
  const stamp = previous && pet.seenAt > now ? previous.stamp : stampAt(now);
  const bytes = formatDatfile({
    stamp,
    happiness,
    food,
    sleep,
    name,
    clock,
    onHoliday,
    otherLines: previous?.otherLines ?? [],
  });
  if (bytes.length > MAX_DATFILE_BYTES)
    throw new CliError(`cannot write ${path}: it would grow past the limit of 1 MiB`);
  return bytes;
}

export function located(path: string, { line, message }: DatfileProblem): string {
  return `${path} line ${line}: ${message}`;
}

export function repaired(bytes: Uint8Array, now: number): ReturnType<typeof repairDatfile> {
  return repairDatfile(bytes, { stamp: stampAt(now), instant: now });
}

/** Names each fault of a broken file, and the way out. */
export function brokenFileMessages(path: string, errors: DatfileProblem[], canRepair: boolean): string[] {
  const wayOut = canRepair
    ? "eekotsi --repair can mend it"
    : "correct it in an editor, or start a new pet with eekotsi -u";
  return [...errors.map((error) => located(path, error)), `the file is untouched; ${wayOut}`];
}
