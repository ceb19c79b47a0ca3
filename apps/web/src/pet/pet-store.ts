// The pet lives in IndexedDB, whose transactions let two tabs take turns; localStorage would lose one's update.
import {
  type Backup,
  type Command,
  readGraveyard,
  type Setting,
  type Visit,
  visitPet,
} from "@pelikone/eekotsi-game";
import { createStore, get, set, update } from "idb-keyval";
import * as z from "zod/mini";
import { STORAGE_VERSION, tellStorageFailed } from "../storage.ts";

/** One that `waits` was put on holiday when it was set aside. */
type Kept = Backup & { waits?: boolean | undefined };

interface Home {
  version: number;
  file?: Uint8Array | undefined;
  backups: Kept[];
}

export interface Outcome {
  home: Home;
  /** Absent if what is stored is not ours to read. */
  visit?: Visit;
  /** Whether the command was left undone, since it would kill the pet. */
  isRefused?: boolean;
}

const bytes = z.instanceof(Uint8Array);
const schema = z.object({
  version: z.literal(STORAGE_VERSION),
  file: z.optional(bytes),
  backups: z.array(
    z.object({
      file: bytes,
      keptAt: z.number(),
      replaced: z.optional(z.boolean()),
      waits: z.optional(z.boolean()),
    }),
  ),
});
const EMPTY: Home = { version: STORAGE_VERSION, backups: [] };

let database: ReturnType<typeof createStore> | undefined;
/** The pet as it was last seen, which lives on in the page if storage fails. */
let last: Home = EMPTY;
let isUnstored = false;

/** A change of pet: a file that takes its place, or when an earlier pet that comes back was set aside. */
export type Arrival = Uint8Array | number;

export interface Terms {
  arrival?: Arrival | undefined;
  mayKill?: boolean;
}

/** It is tried on a copy, so the answer is by the rules themselves. */
export function isFatal(file: Uint8Array | undefined, command: Command, setting: Setting): boolean {
  const isDeadAfter = (tried: Command): boolean => visitPet(file, tried, setting).view?.state === "dead";
  return (
    (command.type === "play" || command.type === "feed") &&
    isDeadAfter(command) &&
    !isDeadAfter({ type: "look" })
  );
}

/** A living pet waits on holiday while another has its place. */
function setAside(file: Uint8Array, replaced: boolean, setting: Setting): Kept {
  const rest = replaced ? visitPet(file, { type: "holiday", on: true }, setting) : undefined;
  const waits = rest?.scene?.events.some(({ type }) => type === "holidayBegan") ?? false;
  return { file: rest?.file ?? file, keptAt: setting.now, replaced, waits };
}

function visited(
  stored: unknown,
  command: Command,
  given: Omit<Setting, "now">,
  { arrival, mayKill }: Terms,
): Outcome {
  const { data: home } = schema.safeParse(stored ?? EMPTY);
  if (!home) return { home: EMPTY };
  const setting = { ...given, now: Date.now() };
  const { recordHours } = readGraveyard(home.backups, home.file, setting);
  const back = home.backups.find(({ keptAt }) => keptAt === arrival);
  const imported = typeof arrival === "number" ? back?.file : arrival;
  const visit = visitPet(imported ?? home.file, back?.waits ? { type: "holiday", on: false } : command, {
    ...setting,
    recordHours,
  });
  if (!mayKill && isFatal(home.file, command, setting))
    return { ...visited(stored, { type: "look" }, given, {}), isRefused: true };
  if (!visit.file) return { home, visit };
  const backups: Kept[] = home.backups.filter((backup) => backup !== back);
  if (home.file && (imported || visit.keepOld)) {
    const isOther = imported && readGraveyard([{ file: home.file }], visit.file, setting).graves.length > 0;
    backups.push(setAside(home.file, command.type === "new" || !!back || !!isOther, setting));
  }
  return { home: { ...home, file: visit.file, backups }, visit };
}

/** Does a command on the stored pet or, with an `arrival`, on the pet that takes its place. */
export async function visitStored(
  command: Command,
  setting: Omit<Setting, "now">,
  terms: Terms = {},
): Promise<Outcome> {
  let outcome: Outcome | undefined;
  try {
    database ??= createStore("pelikone", "pet");
    const change = (stored: unknown): unknown => {
      outcome = visited(isUnstored ? last : stored, command, setting, terms);
      return outcome.visit ? outcome.home : stored;
    };
    await update("home", change, database);
    isUnstored = false;
  } catch (error) {
    tellStorageFailed(error);
    isUnstored = true;
  }
  outcome ??= visited(last, command, setting, terms);
  last = outcome.home;
  return outcome;
}

/** Makes room for a new pet. What was stored and cannot be read is kept under another key, and earlier pets stay listed. */
export async function startAfresh(): Promise<void> {
  try {
    database ??= createStore("pelikone", "pet");
    const stored: unknown = await get("home", database);
    await set(`unreadable ${new Date().toISOString()}`, stored, database);
    await set("home", { ...EMPTY, backups: schema.safeParse(stored).data?.backups ?? [] }, database);
  } catch (error) {
    tellStorageFailed(error);
  }
  last = EMPTY;
}
