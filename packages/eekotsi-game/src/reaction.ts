// What the pet says. It is chosen by the pet's state and the hour, so that a run repeats.
import { dangersOf, type Pet, stageOf } from "@pelikone/pet-core";
import { stampAt } from "./local-time.ts";
import { type Mood, moodOf } from "./mood.ts";
import type { Scene, Setting } from "./types.ts";
import { type Reactions, type TimeOfDay, wordingOf } from "./wording/wording.ts";

const QUARTERS: TimeOfDay[] = ["night", "morning", "day", "evening"];

function varied(reactions: Reactions, pet: Pet, mood: Mood, time: TimeOfDay): string {
  const fitting = [...reactions.any, reactions.stages[stageOf(pet)], reactions.times[time]];
  const moody = reactions.moods[mood];
  if (moody) fitting.push(moody);
  // A play moves this by one, so that no two plays in a row get the same words.
  const turn = pet.hours + 2 * pet.happiness + pet.sleep + pet.food + 40;
  return fitting[turn % fitting.length] as string;
}

export function reactionOf({ pet, events, hoursBefore }: Scene, setting: Setting): string {
  const say = wordingOf(setting);
  const mood = moodOf(pet);
  const time = QUARTERS[Math.floor(stampAt(pet.seenAt, setting.zone).hour / 6)] as TimeOfDay;
  const last = events.at(-1)?.type;
  // It never asks for the play that would kill it.
  if (dangersOf(pet)?.playKills && (last === "played" || mood === "sad")) return say.reactions.playedOut;
  if (last === "played" || last === "fed") return varied(say[last], pet, mood, time);
  if (last === "renamed" || last === "holidayEnded") return say.reactions[last];
  if (mood !== "content") return say.reactions[mood];
  return hoursBefore === null ? say.reactions.born : say.content[stageOf(pet)];
}
