// Between the codec's record, in local time, and pet-core's pet, in epoch milliseconds.
import { type Datfile, formatDatfile } from "@pelikone/datfile-codec";
import { createPet, type Pet } from "@pelikone/pet-core";
import { instantOf, stampAt, type Zone } from "./local-time.ts";

export function petOf(record: Datfile, zone: Zone): Pet {
  return { ...createPet(instantOf(record.stamp, zone), record), ...record.clock };
}

/** `previous` gives the lines that are not ours, and the time to keep when the clock is behind it. */
export function bytesOf(pet: Pet, now: number, zone: Zone, previous: Datfile | undefined): Uint8Array {
  const { name, happiness, food, sleep, onHoliday, ...clock } = pet;
  const stamp = previous && pet.seenAt > now ? previous.stamp : stampAt(now, zone);
  return formatDatfile({
    otherLines: [],
    ...previous,
    stamp,
    happiness,
    food,
    sleep,
    name,
    clock,
    onHoliday,
  });
}
