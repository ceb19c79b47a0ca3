import { carePet, causesOfDeath, commandPet, type Refusal } from "@pelikone/pet-core";
import { type Look, newborn, type Opened, openFile } from "./look.ts";
import { bytesOf } from "./pet-file.ts";
import type { Command, Notice, PetView, Scene, Setting } from "./types.ts";
import { viewOf } from "./view.ts";
import { noticeWording } from "./wording/notices.ts";

/** The most plays in one command. */
export const MAX_PLAYS = 100;

/** What a visit leaves to store and to show. */
export interface Visit extends Look {
  /** Whether the command was done. After a refusal the pet has still aged, and there is a file to store. */
  ok: boolean;
  /** The new eekotsi.dat. Absent if the old one must stay as it is. */
  file?: Uint8Array;
  /** The old file holds something that the new one does not, so keep a copy of it. */
  keepOld: boolean;
  view?: PetView;
}

function carriedOut(scene: Scene, command: Command, now: number): Scene & { refusal?: Refusal } {
  const after = <Update extends Pick<Scene, "pet" | "events">>(update: Update): Scene & Update => ({
    ...scene,
    ...update,
    events: [...scene.events, ...update.events],
  });
  switch (command.type) {
    case "look":
    case "repair":
    case "new":
      return scene;
    case "care": {
      const { feed, plays, ...update } = carePet(scene.pet, now);
      return { ...after(update), ...(!update.refusal && { care: { feed, plays } }) };
    }
    case "play": {
      const { times = 1 } = command;
      const played = after(commandPet(scene.pet, { type: "play" }, now));
      const goesOn = times > 1 && !played.refusal && causesOfDeath(played.pet).length === 0;
      return goesOn ? carriedOut(played, { type: "play", times: times - 1 }, now) : played;
    }
    default:
      return after(commandPet(scene.pet, command, now));
  }
}

/** What is wrong with the command's own fields, which a program without types can get wrong. */
function mistakeIn(command: Command, setting: Setting): Notice | undefined {
  const say = noticeWording(setting);
  const times = command.type === "play" ? (command.times ?? 1) : 1;
  if (!Number.isInteger(times) || times < 1 || times > MAX_PLAYS)
    return { severity: "error", code: "bad-amount", message: say.badTimes(MAX_PLAYS) };
  if (command.type === "holiday" && typeof command.on !== "boolean")
    return { severity: "error", code: "bad-holiday", message: say.badHoliday };
  return undefined;
}

function opened(
  file: Uint8Array | undefined,
  command: Command,
  setting: Setting,
): Opened & { writable: boolean } {
  if (!file && command.type === "repair") {
    const message = noticeWording(setting).nothingToRepair;
    return { notices: [{ severity: "error", code: "no-pet", message }], writable: false };
  }
  if (!file) return { notices: [], scene: newborn(setting.now), writable: true };
  const found = openFile(file, command.type === "repair", setting);
  if (command.type !== "new" || found.notices[0]?.code === "newer-format")
    return { ...found, writable: !!found.record };
  return { notices: [], scene: newborn(setting.now), keepOld: true, writable: true };
}

/** One whole visit: opens eekotsi.dat or, without one, hatches a pet; ages it; does the command; and formats the file. */
export function visitPet(file: Uint8Array | undefined, command: Command, setting: Setting): Visit {
  const say = noticeWording(setting);
  const { notices, scene: found, record, keepOld = false, writable } = opened(file, command, setting);
  const unsaved = (...more: Notice[]): Visit => ({
    ok: false,
    notices: [...notices, ...more],
    keepOld: false,
    ...(found && { scene: found, view: viewOf(found, setting) }),
  });
  if (!found || !writable) return unsaved();
  const mistake = mistakeIn(command, setting);
  const { refusal, ...scene } = carriedOut(found, mistake ? { type: "look" } : command, setting.now);
  let bytes: Uint8Array;
  try {
    bytes = bytesOf(scene.pet, setting.now, setting.zone, record);
  } catch {
    return unsaved({ severity: "error", code: "cannot-save", message: say.cannotSave });
  }
  if (refusal) notices.push({ severity: "error", code: refusal.code, message: say.refusal(refusal) });
  if (mistake) notices.push(mistake);
  return { ok: !refusal && !mistake, notices, file: bytes, keepOld, scene, view: viewOf(scene, setting) };
}
