import { causesOfDeath, forecastPet, type Pet } from "@pelikone/pet-core";
import { gaugesOf } from "./gauges.ts";
import { HOUR } from "./local-time.ts";
import type { Language } from "./types.ts";

const LONGEST_NAME = 16;
const STOPPED = { fi: { dead: "kuollut", holiday: "lomalla" }, en: { dead: "dead", holiday: "holiday" } };

function shortened(name: string): string {
  const characters = [...name];
  return characters.length > LONGEST_NAME ? `${characters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

export function hoursUntil(pet: Pet, instant: number): number {
  return Math.floor((instant - pet.seenAt) / HOUR);
}

/** "Kiki I+3 R-1 U-1 zZ 14h": the values, sleep, and the whole hours that it can be left alone. */
export function statusLine(pet: Pet, language: Language = "fi"): string {
  const forecast = forecastPet(pet);
  const stopped = STOPPED[language][causesOfDeath(pet).length > 0 ? "dead" : "holiday"];
  return [
    shortened(pet.name),
    ...gaugesOf(pet).map(({ letter, text }) => letter + text),
    forecast ? `${pet.asleep ? "zZ " : ""}${hoursUntil(pet, forecast.diesAt)}h` : stopped,
  ].join(" ");
}
