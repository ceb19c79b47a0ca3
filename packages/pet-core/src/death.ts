import { type DeathCause, FATAL, type Pet, type PetEvent, type PetUpdate } from "./pet.ts";

const CAUSES = [
  ["happiness", "grief", "joy"],
  ["food", "starvation", "overeating"],
  ["sleep", "exhaustion", "oversleeping"],
] as const;

/** Every reason that the pet is dead; none while it lives. */
export function causesOfDeath(pet: Pick<Pet, "happiness" | "food" | "sleep">): DeathCause[] {
  return CAUSES.filter(([need]) => Math.abs(pet[need]) >= FATAL).map(([need, low, high]) =>
    pet[need] < 0 ? low : high,
  );
}

export function isDead(pet: Pet): boolean {
  return Math.max(Math.abs(pet.happiness), Math.abs(pet.food), Math.abs(pet.sleep)) >= FATAL;
}

/** Ends an hour or a command: a value that reached or passed its limit stops there, and kills. */
export function judged(pet: Pet, at: number, events: PetEvent[]): PetUpdate {
  if (!isDead(pet)) return { pet, events };
  const capped = (value: number): number => Math.max(-FATAL, Math.min(FATAL, value));
  const values = { happiness: capped(pet.happiness), food: capped(pet.food), sleep: capped(pet.sleep) };
  return {
    pet: { ...pet, ...values, asleep: false, diedAt: at },
    events: [...events, { type: "died", at, causes: causesOfDeath(pet) }],
  };
}
