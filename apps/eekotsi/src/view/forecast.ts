import type { Paint } from "@pelikone/cli-kit";
import { type Advice, adviseVisit, forecastPet, type Pet } from "@pelikone/pet-core";
import { formatTime, stampAt } from "../local-time.ts";
import type { Wording } from "../wording/wording.ts";
import { colourOf, NEEDS } from "./pet.ts";

const BARS = "▁▂▃▄▅▆▇█";
const LABEL_WIDTH = 6;

/** Advice that lets the owner sleep from 23:00 to 07:00. */
export function daytimeAdvice(pet: Pet): Advice | undefined {
  return adviseVisit(pet, (at) => stampAt(at).hour >= 7 && stampAt(at).hour < 23);
}

function bar(value: number): string {
  return Math.abs(value) > 9
    ? "X "
    : BARS.charAt(Math.round(((value + 9) * (BARS.length - 1)) / 18)).repeat(2);
}

function chart(hours: Pet[], say: Wording, paint: Paint): string[] {
  const row = (label: string, cell: (pet: Pet, index: number) => string): string =>
    (label.padEnd(LABEL_WIDTH) + hours.map(cell).join("")).trimEnd();
  return [
    row(say.clockLabel, (pet, index) =>
      index % 3 ? "  " : String(stampAt(pet.hourEndedAt).hour).padStart(2, "0"),
    ),
    ...NEEDS.map(([letter, need]) => row(letter, (pet) => paint(colourOf(pet[need]), bar(pet[need])))),
    row("", (pet) => (pet.asleep ? "z " : "  ")),
  ];
}

function adviceLines(pet: Pet, say: Wording): string[] {
  const advice = daytimeAdvice(pet);
  if (!advice) return [say.beyondHelp];
  return [
    advice.at === pet.seenAt ? say.careNow : say.comeBack(formatTime(advice.at)),
    ...(advice.feed > 0 ? [`  eekotsi -r ${advice.feed}`] : []),
    ...(advice.plays > 0 ? [`  eekotsi -l   ${say.times(advice.plays)}`] : []),
    say.thenLasts(formatTime(advice.thenDiesAt)),
  ];
}

/** A chart with two columns an hour, and the next visit. There is nothing to add for a pet whose time stands still. */
export function forecastLines(pet: Pet, say: Wording, paint: Paint): string[] {
  const forecast = forecastPet(pet);
  return forecast ? ["", ...chart(forecast.hours, say, paint), ...adviceLines(pet, say)] : [];
}
