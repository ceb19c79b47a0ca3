import { agePet } from "./age-pet.ts";
import { commandPet, type Refusal } from "./command-pet.ts";
import { forecastPet } from "./forecast.ts";
import { FATAL, HOUR, type Pet, type PetUpdate } from "./pet.ts";

/** A meal (0 means none) and then some plays, and when the pet would die if left alone after them. */
export interface Care {
  readonly feed: number;
  readonly plays: number;
  readonly thenDiesAt: number;
}

/** Tries a full meal and none, with each number of plays, by the real rules. On a tie, more care wins. */
export function bestCare(pet: Pet): Care | undefined {
  const at = pet.seenAt;
  let best: Care | undefined;
  for (const feed of new Set([0, FATAL - 1 - pet.food])) {
    let cared = feed > 0 ? commandPet(pet, { type: "feed", amount: feed }, at).pet : pet;
    for (let plays = 0; ; plays++) {
      const thenDiesAt = forecastPet(cared)?.diesAt;
      if (thenDiesAt === undefined) break;
      if (feed + plays > 0 && thenDiesAt >= (best?.thenDiesAt ?? at)) best = { feed, plays, thenDiesAt };
      cared = commandPet(cared, { type: "play" }, at).pet;
    }
  }
  return best;
}

/**
 * Ages the pet to `now`, then feeds it and plays with it as far as makes it last longest. It never kills, and never
 * shortens a life: if any care would, none is given.
 */
export function carePet(
  pet: Pet,
  now: number,
): PetUpdate & { readonly feed: number; readonly plays: number; readonly refusal?: Refusal } {
  let { pet: cared, events } = agePet(pet, now);
  const untouched = { pet: cared, events, feed: 0, plays: 0 };
  const { refusal } = commandPet(cared, { type: "play" }, now);
  if (refusal) return { ...untouched, refusal };
  const care = bestCare(cared);
  if (!care || care.thenDiesAt < (forecastPet(cared)?.diesAt ?? 0)) return untouched;
  const { feed, plays } = care;
  for (let step = feed > 0 ? 0 : 1; step <= plays; step++) {
    const done = commandPet(cared, step === 0 ? { type: "feed", amount: feed } : { type: "play" }, now);
    cared = done.pet;
    events = [...events, ...done.events];
  }
  return { pet: cared, events, feed, plays };
}

/** What would be fatal now: at once, or when this hour ends although the pet would otherwise have lived on. */
export interface Dangers {
  readonly playKills: boolean;
  /** 0 if any meal would kill. */
  readonly largestSafeMeal: number;
}

/** There are none for a pet that is dead or on holiday. */
export function dangersOf(pet: Pet): Dangers | undefined {
  const diesAt = forecastPet(pet)?.diesAt;
  if (diesAt === undefined) return undefined;
  const kills = ({ pet: after }: PetUpdate): boolean => {
    const then = forecastPet(after)?.diesAt;
    return then === undefined || (then < diesAt && then === pet.hourEndedAt + HOUR);
  };
  let amount = FATAL - 1 - pet.food;
  while (amount > 0 && kills(commandPet(pet, { type: "feed", amount }, pet.seenAt))) amount--;
  return { playKills: kills(commandPet(pet, { type: "play" }, pet.seenAt)), largestSafeMeal: amount };
}
