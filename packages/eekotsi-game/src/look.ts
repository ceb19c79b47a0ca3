// Opens a pet's file and ages the pet. Nothing here writes, which keeps zod out of a shell prompt.
import { type Datfile, type DatfileProblem, parseDatfile, repairDatfile } from "@pelikone/datfile-codec";
import { agePet, createPet } from "@pelikone/pet-core";
import { fullTime, stampAt } from "./local-time.ts";
import { petOf } from "./pet-file.ts";
import type { Notice, Scene, Setting } from "./types.ts";
import { noticeWording } from "./wording/notices.ts";

/** What a look at the file finds. There is no scene without a pet to show. */
export interface Look {
  notices: Notice[];
  scene?: Scene;
}

/** A file that may be written again has its `record`, and `keepOld` if writing it would lose something. */
export interface Opened extends Look {
  record?: Datfile;
  keepOld?: boolean;
}

export function newborn(now: number): Scene {
  return { pet: createPet(now), events: [], hoursBefore: null };
}

function aged(record: Datfile, notices: Notice[], keepOld: boolean, setting: Setting): Opened {
  const before = petOf(record, setting.zone);
  if (before.seenAt > setting.now) {
    const message = noticeWording(setting).clockBehind(fullTime(stampAt(before.seenAt, setting.zone)));
    notices.push({ severity: "warning", code: "clock-behind", message });
  }
  return { notices, record, keepOld, scene: { ...agePet(before, setting.now), hoursBefore: before.hours } };
}

export function openFile(file: Uint8Array, repair: boolean, setting: Setting): Opened {
  const say = noticeWording(setting);
  const now = { stamp: stampAt(setting.now, setting.zone), instant: setting.now };
  const broken = (errors: DatfileProblem[], repairable: boolean): Opened => ({
    notices: errors.map((error) => {
      return {
        severity: "error",
        code: "broken-file",
        message: say.problem(error),
        line: error.line,
        repairable,
      };
    }),
  });
  const parsed = parseDatfile(file);
  if (parsed.ok && parsed.warning?.code === "newer-format") {
    const message = `${say.problem(parsed.warning)}; ${say.untouched}`;
    const pet = petOf(parsed.record, setting.zone);
    return {
      notices: [{ severity: "error", code: "newer-format", message, line: parsed.warning.line }],
      scene: { pet, events: [], hoursBefore: pet.hours },
    };
  }
  if (repair) {
    const result = repairDatfile(file, now);
    if (!result.ok) return broken(result.errors, false);
    const notices = (result.codes ?? []).map((code, index): Notice => {
      return {
        severity: "info",
        code: "repaired",
        message: say.repaired(code, result.changes[index] as string),
      };
    });
    if (notices.length > 0) return aged(result.record, notices, true, setting);
    return aged(
      result.record,
      [{ severity: "info", code: "needs-no-repair", message: say.sound }],
      false,
      setting,
    );
  }
  if (!parsed.ok) return broken(parsed.errors, repairDatfile(file, now).ok);
  if (!parsed.warning) return aged(parsed.record, [], false, setting);
  const message = `${say.problem(parsed.warning)}; ${say.clockRestarts}`;
  const notice: Notice = { severity: "warning", code: "damaged-extras", message, line: parsed.warning.line };
  return aged({ ...parsed.record, stamp: now.stamp }, [notice], true, setting);
}

/** The pet as it is now, for a view that saves nothing. Looking never changes a pet's fate. */
export function lookAtPet(file: Uint8Array, setting: Setting): Look {
  const { notices, scene } = openFile(file, false, setting);
  return scene ? { notices, scene } : { notices };
}
