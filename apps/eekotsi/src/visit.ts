// Decides what one run does with the file's bytes. Nothing is read or written here.
import { type Datfile, parseDatfile } from "@pelikone/datfile-codec";
import { agePet, commandPet, createPet, type PetUpdate, type Refusal } from "@pelikone/pet-core";
import { formatTime, stampAt } from "./local-time.ts";
import { brokenFileMessages, bytesOf, located, petOf, repaired } from "./pet-file.ts";
import type { Command } from "./request.ts";

export interface Scene extends PetUpdate {
  isNew: boolean;
}

export interface Visit {
  status: number;
  /** For stderr. */
  messages: string[];
  /** Absent when there is no pet to show. */
  scene?: Scene;
  save?: { bytes: () => Uint8Array; backUpFirst: boolean; copyTo?: string | undefined };
}

interface Context {
  path: string;
  now: number;
  command: Command;
}

const WAYS_OUT: Partial<Record<Refusal["code"], string>> = {
  dead: "eekotsi -u starts a new one",
  "on-holiday": "eekotsi --holiday off brings it back",
};

function obeyed(
  { path, now, command }: Context,
  record: Datfile | undefined,
  backUpFirst: boolean,
  notes: string[],
): Visit {
  const before = record ? petOf(record) : createPet(now);
  const isCare =
    command.type === "play" ||
    command.type === "feed" ||
    command.type === "rename" ||
    command.type === "holiday";
  const { refusal, ...update }: PetUpdate & { refusal?: Refusal } = isCare
    ? commandPet(before, command, now)
    : agePet(before, now);
  const messages = [...notes];
  if (before.seenAt > now) {
    const remedy = "if the file is wrong, eekotsi --repair resets it";
    messages.push(
      `warning: the clock is behind the last visit (${formatTime(before.seenAt)}), so no time passes; ${remedy}`,
    );
  }
  let status = 0;
  if (refusal) {
    messages.push(`${refusal.message}; ${WAYS_OUT[refusal.code] ?? "see eekotsi --help"}`);
    status = WAYS_OUT[refusal.code] ? 1 : 2;
  } else if (command.type === "wrong") {
    messages.push(`${command.message} (see eekotsi --help)`);
    status = 2;
  }
  return {
    status,
    messages,
    scene: { ...update, isNew: !record },
    save: { bytes: () => bytesOf(path, update.pet, now, record), backUpFirst },
  };
}

function repairing(context: Context, bytes: Uint8Array): Visit {
  const { path, now } = context;
  const result = repaired(bytes, now);
  if (!result.ok) return { status: 1, messages: brokenFileMessages(path, result.errors, false) };
  const notes = result.changes.map((change) => `repaired: ${change}`);
  return obeyed(
    context,
    result.record,
    notes.length > 0,
    notes.length > 0 ? notes : [`${path} needs no repair`],
  );
}

export function planVisit(context: Context, bytes: Uint8Array | undefined): Visit {
  const { path, now, command } = context;
  if (!bytes) {
    if (command.type === "repair") return { status: 1, messages: [`there is no ${path} to repair`] };
    const hadNothingToCopy = command.type === "new" && command.copyTo !== undefined;
    return obeyed(context, undefined, false, hadNothingToCopy ? ["there was no old pet to copy"] : []);
  }
  const parsed = parseDatfile(bytes);
  if (parsed.ok && parsed.warning?.code === "newer-format") {
    const message = `${located(path, parsed.warning)}; it is shown as saved and left untouched`;
    return { status: 1, messages: [message], scene: { pet: petOf(parsed.record), events: [], isNew: false } };
  }
  if (command.type === "repair") return repairing(context, bytes);
  if (command.type === "new") {
    const pet = createPet(now);
    const save = {
      bytes: () => bytesOf(path, pet, now),
      backUpFirst: command.copyTo === undefined,
      copyTo: command.copyTo,
    };
    return { status: 0, messages: [], scene: { pet, events: [], isNew: true }, save };
  }
  if (!parsed.ok)
    return { status: 1, messages: brokenFileMessages(path, parsed.errors, repaired(bytes, now).ok) };
  if (!parsed.warning) return obeyed(context, parsed.record, false, []);
  const warning = `warning: ${located(path, parsed.warning)}; the pet keeps its values, and its clock restarts now`;
  return obeyed(context, { ...parsed.record, stamp: stampAt(now) }, true, [warning]);
}
