import { causesOfDeath, type DeathCause, type Pet } from "@pelikone/pet-core";

export type Mood =
  "content" | "happy" | "sad" | "hungry" | "stuffed" | "tired" | "asleep" | "holiday" | DeathCause;

/** What shows most on the pet: death, then its worst need. */
export function moodOf(pet: Pet): Mood {
  const { happiness, food, sleep } = pet;
  const [cause] = causesOfDeath(pet);
  if (cause) return cause;
  if (pet.onHoliday) return "holiday";
  if (pet.asleep) return "asleep";
  const worst = Math.min(happiness, food, sleep);
  if (worst < 0) return food === worst ? "hungry" : happiness === worst ? "sad" : "tired";
  if (food >= 8) return "stuffed";
  return happiness >= 7 ? "happy" : "content";
}
