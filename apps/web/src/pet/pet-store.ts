// The pet lives in IndexedDB, whose transactions let two tabs take turns; localStorage would lose one's update.
import {
  type Backup,
  type Command,
  readGraveyard,
  type Setting,
  type Visit,
  visitPet,
} from "@pelikone/eekotsi-game";
import { createStore, update } from "idb-keyval";
import * as z from "zod/mini";
import { STORAGE_VERSION, tellStorageFailed } from "../storage.ts";

interface Home {
  version: number;
  file?: Uint8Array | undefined;
  backups: Backup[];
}

export interface Outcome {
  home: Home;
  /** Absent if what is stored is not ours to read. */
  visit?: Visit;
}

const bytes = z.instanceof(Uint8Array);
const schema = z.object({
  version: z.literal(STORAGE_VERSION),
  file: z.optional(bytes),
  backups: z.array(z.object({ file: bytes, keptAt: z.number() })),
});
const EMPTY: Home = { version: STORAGE_VERSION, backups: [] };

let database: ReturnType<typeof createStore> | undefined;
/** The pet as it was last seen, which lives on in the page if storage fails. */
let last: Home = EMPTY;
let isUnstored = false;

function visited(
  stored: unknown,
  command: Command,
  setting: Omit<Setting, "now">,
  imported: Uint8Array | undefined,
): Outcome {
  const { data: home } = schema.safeParse(stored ?? EMPTY);
  if (!home) return { home: EMPTY };
  const now = Date.now();
  const { recordHours } = readGraveyard(home.backups, home.file, { ...setting, now });
  const visit = visitPet(imported ?? home.file, command, { ...setting, now, recordHours });
  if (!visit.file) return { home, visit };
  const backups =
    home.file && (imported || visit.keepOld)
      ? [...home.backups, { file: home.file, keptAt: now }]
      : home.backups;
  return { home: { ...home, file: visit.file, backups }, visit };
}

/** Does a command on the stored pet or, with `imported`, on a file that takes its place. */
export async function visitStored(
  command: Command,
  setting: Omit<Setting, "now">,
  imported?: Uint8Array,
): Promise<Outcome> {
  let outcome: Outcome | undefined;
  try {
    database ??= createStore("pelikone", "pet");
    const change = (stored: unknown): unknown => {
      outcome = visited(isUnstored ? last : stored, command, setting, imported);
      return outcome.visit ? outcome.home : stored;
    };
    await update("home", change, database);
    isUnstored = false;
  } catch (error) {
    tellStorageFailed(error);
    isUnstored = true;
  }
  outcome ??= visited(last, command, setting, imported);
  last = outcome.home;
  return outcome;
}
