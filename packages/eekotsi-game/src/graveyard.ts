import { parseDatfile, repairDatfile } from "@pelikone/datfile-codec";
import { agePet, causesOfDeath, createPet, type DeathCause, type Pet } from "@pelikone/pet-core";
import { DAY, stampAt } from "./local-time.ts";
import { originOf, petOf, startOf } from "./pet-file.ts";
import type { Setting } from "./types.ts";
import { wordingOf } from "./wording/index.ts";

/** An old eekotsi.dat, and when it was set aside, if that is known. */
export interface Backup {
  file: Uint8Array;
  keptAt?: number | undefined;
  /** Whether another pet took its place, if that is known. Otherwise the files are compared. */
  replaced?: boolean | undefined;
}

/** The earlier pets, oldest first. One that was replaced while it lived has no `causes`. `backup` is an index. */
export interface Graveyard {
  graves: { name: string; hours: number; causes: DeathCause[]; backup?: number }[];
  /** The longest of those lives; 0 if there are none. */
  recordHours: number;
  lines: string[];
}

interface Stored {
  pet: Pet;
  origin: number;
  needsRepair: boolean;
  keptAt: number;
}

function stored({ file, keptAt }: Backup, { now, zone }: Setting): Stored[] {
  const parsed = parseDatfile(file);
  const read = parsed.ok ? parsed : repairDatfile(file, { stamp: stampAt(now, zone), instant: now });
  if (!read.ok) return [];
  const pet = petOf(read.record, zone);
  const isCredible = keptAt !== undefined && keptAt >= pet.seenAt;
  const needsRepair = !parsed.ok || !!parsed.warning || pet.seenAt > (keptAt ?? now) + DAY;
  return [{ pet, origin: originOf(read.record, zone), needsRepair, keptAt: isCredible ? keptAt : now }];
}

/** How far into its life it was last cared for. */
const lastCare = (pet: Pet): number => (pet.caredAt === null ? -1 : pet.caredAt - startOf(pet));

/** Whether `later` is the same pet, and has had all the care that this one had. */
function livesOnIn({ pet, origin, needsRepair }: Stored, later: Stored): boolean {
  if (later.origin === origin) return lastCare(later.pet) >= lastCare(pet);
  // A repair can restart the clock. A broken file is taken for replaced only if a pet as it hatches comes next.
  return needsRepair && (later.pet.name === pet.name || later.pet.name !== createPet(0).name);
}

/** Reads the backups, oldest first, of the pet whose file is now `current`. Earlier copies of a later pet are passed over. */
export function readGraveyard(
  backups: Backup[],
  current: Uint8Array | undefined,
  setting: Setting,
): Graveyard {
  const say = wordingOf(setting);
  const earlier = backups.flatMap((backup, index) =>
    stored(backup, setting).map((each) => ({ ...each, index })),
  );
  const present = current ? stored({ file: current }, setting) : [];
  const graves = earlier.flatMap((stay, at) => {
    const { pet, keptAt, index } = stay;
    const next = earlier[at + 1] ?? present[0];
    if (!(backups[index]?.replaced ?? !(next && livesOnIn(stay, next)))) return [];
    // A backup is the file as it lay, so the pet may have died unseen before it was replaced.
    const last = agePet(
      pet,
      Math.min(keptAt, next && next.origin >= pet.seenAt ? next.origin : setting.now),
    ).pet;
    return { name: last.name, hours: last.hours, causes: causesOfDeath(last), backup: index };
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
