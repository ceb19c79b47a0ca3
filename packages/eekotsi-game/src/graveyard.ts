import { parseDatfile, repairDatfile } from "@pelikone/datfile-codec";
import { agePet, causesOfDeath, type DeathCause, type Pet } from "@pelikone/pet-core";
import { HOUR, stampAt } from "./local-time.ts";
import { petOf } from "./pet-file.ts";
import type { Setting } from "./types.ts";
import { wordingOf } from "./wording/wording.ts";

/** An old eekotsi.dat, and when it was set aside, if that is known. */
export interface Backup {
  file: Uint8Array;
  keptAt?: number | undefined;
}

/** The earlier pets, oldest first. One that was replaced while it lived has no `causes`. */
export interface Graveyard {
  graves: { name: string; hours: number; causes: DeathCause[] }[];
  /** The longest of those lives; 0 if there are none. */
  recordHours: number;
  lines: string[];
}

interface Stored {
  pet: Pet;
  sound: boolean;
  keptAt: number;
}

function stored({ file, keptAt }: Backup, { now, zone }: Setting): Stored[] {
  const parsed = parseDatfile(file);
  const read = parsed.ok ? parsed : repairDatfile(file, { stamp: stampAt(now, zone), instant: now });
  if (!read.ok) return [];
  const pet = petOf(read.record, zone);
  const isCredible = keptAt !== undefined && keptAt >= pet.seenAt;
  return [{ pet, sound: parsed.ok && !parsed.warning, keptAt: isCredible ? keptAt : now }];
}

const bornAt = (pet: Pet): number => pet.hourEndedAt - pet.hours * HOUR;

/** Reads the backups, oldest first, of the pet whose file is now `current`. Those that a repair left are passed over. */
export function readGraveyard(
  backups: Backup[],
  current: Uint8Array | undefined,
  setting: Setting,
): Graveyard {
  const say = wordingOf(setting);
  const earlier = backups.flatMap((backup) => stored(backup, setting));
  const present = current ? stored({ file: current }, setting) : [];
  const graves = earlier.flatMap(({ pet, sound, keptAt }, index) => {
    const next = (earlier[index + 1] ?? present[0])?.pet;
    if (next?.name === pet.name && (!sound || bornAt(next) < pet.seenAt)) return [];
    // A backup is the file as it lay, so the pet may have died unseen before it was replaced.
    const last = agePet(pet, Math.min(keptAt, next ? bornAt(next) : setting.now)).pet;
    return { name: last.name, hours: last.hours, causes: causesOfDeath(last) };
  });
  if (!graves[0]) return { graves, recordHours: 0, lines: [say.noGraves] };
  const record = graves.reduce((best, grave) => (grave.hours > best.hours ? grave : best));
  const living = present.map(({ pet }) => agePet(pet, setting.now).pet);
  const holder = living.find(({ hours }) => hours > record.hours) ?? record;
  const lines = graves.map(
    ({ name, hours, causes }, index) => `${index + 1}. ${name}: ${say.age(hours)}, ${say.end(causes)}`,
  );
  return {
    graves,
    recordHours: record.hours,
    lines: [...lines, say.record(holder.name, say.age(holder.hours))],
  };
}
