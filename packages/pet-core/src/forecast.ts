import { liveHour } from "./age-pet.ts";
import { causesOfDeath, isDead } from "./death.ts";
import type { DeathCause, Pet } from "./pet.ts";

/** The rest of a pet's life, if nobody comes. */
export interface Forecast {
  /** The pet at the end of each coming hour; the last one is dead. */
  readonly hours: Pet[];
  readonly diesAt: number;
  readonly causes: DeathCause[];
}

/** Runs the real rules until the pet dies. A dead pet, or one on holiday, has no forecast. */
export function forecastPet(pet: Pet): Forecast | undefined {
  if (isDead(pet) || pet.onHoliday) return undefined;
  const hours: Pet[] = [];
  let current = pet;
  while (!isDead(current)) {
    current = liveHour(current).pet;
    hours.push(current);
  }
  return { hours, diesAt: current.hourEndedAt, causes: causesOfDeath(current) };
}
