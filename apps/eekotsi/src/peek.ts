// Reading the pet's file, and telling the owner what the game found in it.
import { CliError, complain, inLanguage, readStored, seeHelp } from "@pelikone/cli-kit";
import { MAX_DATFILE_BYTES } from "@pelikone/datfile-codec";
import { lookAtPet, type Notice, type Scene, type Setting } from "@pelikone/eekotsi-game";
import type { Request } from "./request.ts";

export interface Outcome {
  status: number;
  scene: Scene | undefined;
  setting: Setting;
}

const WAYS_OUT: Partial<Record<Notice["code"], [english: string, finnish: string]>> = {
  dead: ["eekotsi -u starts a new one", "uuden saat komennolla eekotsi -u"],
  "on-holiday": ["eekotsi --holiday off brings it back", "loma päättyy komennolla eekotsi --holiday off"],
  "clock-behind": ["if the file is wrong, eekotsi --repair resets it", "väärän ajan korjaa eekotsi --repair"],
};

export const tell = (message: string): void => complain("eekotsi", message);
export const readPetFile = (path: string): Buffer | undefined => readStored(path, MAX_DATFILE_BYTES);

const isWrongUsage = ({ code }: Notice): boolean => code === "bad-amount" || code === "bad-name";

/** Tells the notices, and gives the exit status that they come to. */
export function tellNotices(notices: Notice[], path: string): number {
  for (const notice of notices) {
    const { severity, code, message, line } = notice;
    const wayOut = isWrongUsage(notice)
      ? seeHelp("eekotsi")
      : WAYS_OUT[code] && inLanguage(...WAYS_OUT[code]);
    const warning = severity === "warning" ? inLanguage("warning: ", "varoitus: ") : "";
    const place = line ? `${path} ${inLanguage("line", "rivi")} ${line}: ` : "";
    tell(`${warning}${place}${message}${wayOut ? `; ${wayOut}` : ""}`);
  }
  const broken = notices.find(({ code }) => code === "broken-file");
  if (broken) {
    const wayOut = broken.repairable
      ? inLanguage("eekotsi --repair can mend it", "eekotsi --repair korjaa sen")
      : inLanguage(
          "correct it in an editor, or start a new pet with eekotsi -u",
          "korjaa se editorilla tai aloita alusta komennolla eekotsi -u",
        );
    tell(`${inLanguage("the file is untouched", "tiedostoon ei koskettu")}; ${wayOut}`);
  }
  const status = notices.some(isWrongUsage)
    ? 2
    : Number(notices.some(({ severity }) => severity === "error"));
  // A closed stdout ends the program inside print.
  process.exitCode = status;
  return status;
}

/** Looks without a lock, which is safe because saves are atomic. */
export function peek({ path, setting: settingNow }: Request): Outcome {
  const file = readPetFile(path);
  if (!file) {
    throw new CliError(
      inLanguage(
        `there is no ${path} yet; run eekotsi to start a pet`,
        `${path} puuttuu; aloita komennolla eekotsi`,
      ),
    );
  }
  const setting = settingNow();
  const { notices, scene } = lookAtPet(file, setting);
  return { status: tellNotices(notices, path), scene, setting };
}
