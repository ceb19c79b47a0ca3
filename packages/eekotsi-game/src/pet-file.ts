// Between the codec's record, in local time, and pet-core's pet, in epoch milliseconds.
import { type Datfile, formatDatfile } from "@pelikone/datfile-codec";
import { createPet, type Pet } from "@pelikone/pet-core";
import { HOUR, instantOf, stampAt, type Zone } from "./local-time.ts";

export function petOf(record: Datfile, zone: Zone): Pet {
  return { ...createPet(instantOf(record.stamp, zone), record), ...record.clock };
}

/** Without our usual prefix, so that every release keeps it as it keeps another program's lines. */
const ORIGIN = "eekotsi-origin: ";

/** When its first hour would have begun, had it never been on holiday. */
export const startOf = (pet: Pet): number => pet.hourEndedAt - pet.hours * HOUR;

/** When its first hour did begin. That tells one pet from another. */
export function originOf(record: Datfile, zone: Zone): number {
  const noted = Date.parse(
    record.otherLines.find((line) => line.startsWith(ORIGIN))?.slice(ORIGIN.length) ?? "",
  );
  return Number.isNaN(noted) ? startOf(petOf(record, zone)) : noted;
}

/** A holiday moves the pet's clock, so its origin is noted then. */
function otherLinesOf(pet: Pet, previous: Datfile, zone: Zone): string[] {
  const origin = originOf(previous, zone);
  const isKnown = origin === startOf(pet) || previous.otherLines.some((line) => line.startsWith(ORIGIN));
  return isKnown ? previous.otherLines : [...previous.otherLines, ORIGIN + new Date(origin).toISOString()];
}

/** `previous` gives the lines that are not ours, and the time to keep when the clock is behind it. */
export function bytesOf(pet: Pet, now: number, zone: Zone, previous: Datfile | undefined): Uint8Array {
  const { name, happiness, food, sleep, onHoliday, ...clock } = pet;
  const stamp = previous && pet.seenAt > now ? previous.stamp : stampAt(now, zone);
  return formatDatfile({
    ...previous,
    otherLines: previous ? otherLinesOf(pet, previous, zone) : [],
    stamp,
    happiness,
    food,
    sleep,
    name,
    clock,
    onHoliday,
  });
}
