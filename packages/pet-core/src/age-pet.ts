import { isDead, judged } from "./death.ts";
import { checkTime, HOUR, type Pet, type PetEvent, type PetUpdate } from "./pet.ts";

const RESTED = 9;

function hourAwake(pet: Pet, endsAt: number): Partial<Pet> {
  const sleep = pet.sleep - 1;
  const undisturbed = pet.caredAt === null || endsAt - pet.caredAt >= HOUR;
  return {
    happiness: pet.happiness - (pet.food < 0 ? 1 : 0) - (pet.hours % 3 === 0 ? 1 : 0),
    food: pet.food - 1,
    sleep,
    asleep: sleep < 0 && undisturbed,
  };
}

function hourAsleep(pet: Pet): Partial<Pet> {
  const sleep = pet.sleep + 1;
  return { food: pet.food - (pet.hours % 2 === 0 ? 1 : 0), sleep, asleep: sleep < RESTED };
}

/** Lives the pet's next hour to its end. */
export function liveHour(pet: Pet): PetUpdate {
  const at = pet.hourEndedAt + HOUR;
  const change = pet.asleep ? hourAsleep(pet) : hourAwake(pet, at);
  const next = { ...pet, ...change, hours: pet.hours + 1, hourEndedAt: at, seenAt: Math.max(at, pet.seenAt) };
  const turned = next.asleep !== pet.asleep && !isDead(next);
  return judged(next, at, turned ? [{ type: next.asleep ? "fellAsleep" : "woke", at }] : []);
}

/** A holiday carries the pet's clock along, so that the hour in progress goes on from where it stopped. */
function carried(pet: Pet, now: number): Pet {
  const shift = now - pet.seenAt;
  const caredAt = pet.caredAt === null ? null : pet.caredAt + shift;
  return { ...pet, hourEndedAt: pet.hourEndedAt + shift, caredAt, seenAt: now };
}

/**
 * Lives every hour that has ended by `now`. Ageing in steps gives the same pet as ageing at once, and a time
 * before `pet.seenAt` changes nothing.
 */
export function agePet(pet: Pet, now: number): PetUpdate {
  checkTime(now);
  const events: PetEvent[] = [];
  if (now <= pet.seenAt) return { pet, events };
  if (pet.onHoliday && !isDead(pet)) return { pet: carried(pet, now), events };
  let current = pet;
  while (!isDead(current) && current.hourEndedAt + HOUR <= now) {
    const hour = liveHour(current);
    events.push(...hour.events);
    current = hour.pet;
  }
  return { pet: { ...current, seenAt: now }, events };
}
