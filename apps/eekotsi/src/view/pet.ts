import { type Colour, type Paint, printable } from "@pelikone/cli-kit";
import { formatValue } from "@pelikone/datfile-codec";
import { causesOfDeath, forecastPet, type Pet } from "@pelikone/pet-core";
import { formatTime } from "../local-time.ts";
import type { Scene } from "../visit.ts";
import type { Wording } from "../wording/wording.ts";
import { moodOf } from "./mood.ts";
import { PICTURES } from "./pictures.ts";

export const NEEDS = [
  ["I", "happiness"],
  ["R", "food"],
  ["U", "sleep"],
] as const;

export function hoursUntil(pet: Pet, instant: number): number {
  return Math.floor((instant - pet.seenAt) / 3_600_000);
}

export function colourOf(value: number): Colour {
  return value <= -5 || value >= 10 ? "red" : value < 0 ? "yellow" : "green";
}

function reaction({ pet, events, isNew }: Scene, say: Wording): string {
  const last = events.at(-1)?.type;
  if (last === "played" || last === "fed" || last === "renamed" || last === "holidayEnded")
    return say.reactions[last];
  return say.reactions[isNew && moodOf(pet) === "content" ? "born" : moodOf(pet)];
}

function gauge(label: string, value: number, paint: Paint): string {
  const filled = Math.min(19, value + 10);
  return `${label.padEnd(10)}[${paint(colourOf(value), "#".repeat(filled))}${".".repeat(19 - filled)}]`;
}

function fate(pet: Pet, say: Wording, paint: Paint): string {
  const forecast = forecastPet(pet);
  const causes = causesOfDeath(pet);
  if (causes.length > 0) return say.died(causes, pet.diedAt === null ? undefined : formatTime(pet.diedAt));
  if (!forecast) return say.onHoliday;
  const hoursLeft = hoursUntil(pet, forecast.diesAt);
  const line = say.willDie(forecast.causes, formatTime(forecast.diesAt), hoursLeft);
  return hoursLeft < 6 ? paint("red", line) : line;
}

/** The assignment's output. Nothing down to the second rule of dashes is ever coloured. */
export function petLines(scene: Scene, say: Wording, paint: Paint): string[] {
  const { pet, events } = scene;
  const news = events.flatMap(({ type, at }) =>
    type === "fellAsleep" || type === "woke" ? say.news[type](formatTime(at)) : [],
  );
  return [
    ...NEEDS.map(([letter, need]) => `${letter}: ${formatValue(pet[need])}`),
    "------",
    `${printable(pet.name)} ${reaction(scene, say)}`,
    "------",
    ...PICTURES[moodOf(pet)].map((row) => paint(causesOfDeath(pet).length > 0 ? "dim" : "cyan", row)),
    ...NEEDS.map(([, need]) => gauge(say.needs[need], pet[need], paint)),
    say.age(Math.floor(pet.hours / 24), pet.hours % 24),
    ...news,
    fate(pet, say, paint),
  ];
}
