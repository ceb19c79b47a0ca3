// What the pet says. It is chosen by the pet's state and the hour, so that a run repeats.
import { dangersOf, type Pet, stageOf } from "@pelikone/pet-core";
import { stampAt } from "./local-time.ts";
import { moodOf } from "./mood.ts";
import type { Scene, Setting } from "./types.ts";
import { wordingOf } from "./wording/index.ts";
import type { Reactions, TimeOfDay } from "./wording/wording.ts";

const QUARTERS: TimeOfDay[] = ["night", "morning", "day", "evening"];

function fitting(reactions: Reactions, pet: Pet, time: TimeOfDay): string[] {
  const moody = reactions.moods[moodOf(pet)];
  return [...reactions.any, reactions.stages[stageOf(pet)], reactions.times[time], ...(moody ? [moody] : [])];
}

const inTurn = (lines: string[], turn: number): string => lines[turn % lines.length] as string;

export function reactionOf({ pet, events, hoursBefore, care }: Scene, setting: Setting): string {
  const say = wordingOf(setting);
  const mood = moodOf(pet);
  const time = QUARTERS[Math.floor(stampAt(pet.seenAt, setting.zone).hour / 6)] as TimeOfDay;
  const last = events.at(-1)?.type;
  if (care && care.feed + care.plays > 0) {
    const fed = care.feed > 0 ? fitting(say.fed, pet, time) : [];
    const played =
      care.plays > 0 ? [say.reactions.playedOut, ...fitting(say.played, pet, time).slice(1)] : [];
    // Care leaves the same values at the same hour each day, so the day counts too.
    return inTurn([...fed, ...played], pet.hours + Math.floor(pet.hours / 24));
  }
  // It never asks for the play that would kill it.
  if (dangersOf(pet)?.playKills && (last === "played" || mood === "sad")) return say.reactions.playedOut;
  // A play moves the turn by one, so that no two plays in a row get the same words.
  if (last === "played" || last === "fed")
    return inTurn(fitting(say[last], pet, time), pet.hours + 2 * pet.happiness + pet.sleep + pet.food + 40);
  if (last === "renamed" || last === "holidayEnded") return say.reactions[last];
  if (mood !== "content") return say.reactions[mood];
  return hoursBefore === null ? say.reactions.born : say.content[stageOf(pet)];
}
