import { printable } from "@pelikone/cli-kit";
import { formatValue } from "@pelikone/datfile-codec";
import { causesOfDeath, forecastPet, type Pet } from "@pelikone/pet-core";
import type { Wording } from "../wording/wording.ts";
import { hoursUntil, NEEDS } from "./pet.ts";

/** "Kiki I+3 R-1 U-1 zZ 14h": the values, sleep, and the whole hours that it can be left alone. */
export function statusLine(pet: Pet, say: Wording): string {
  const forecast = forecastPet(pet);
  const stopped = causesOfDeath(pet).length > 0 ? say.status.dead : say.status.holiday;
  return [
    printable(pet.name),
    ...NEEDS.map(([letter, need]) => letter + formatValue(pet[need])),
    forecast ? `${pet.asleep ? "zZ " : ""}${hoursUntil(pet, forecast.diesAt)}h` : stopped,
  ].join(" ");
}
