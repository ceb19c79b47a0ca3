import { agePet } from "./age-pet.ts";
import { isDead, judged } from "./death.ts";
import { isName, type Pet, type PetEvent, type PetUpdate } from "./pet.ts";

/** What an owner can do. */
export type PetCommand =
  | { readonly type: "play" }
  | { readonly type: "feed"; readonly amount: number }
  | { readonly type: "rename"; readonly name: string }
  | { readonly type: "holiday"; readonly on: boolean };

/** Why a command was not done. */
export interface Refusal {
  readonly code: "bad-amount" | "bad-name" | "dead" | "on-holiday";
  readonly message: string;
}

function refusalOf(pet: Pet, command: PetCommand): Refusal | undefined {
  if (command.type === "feed" && !(Number.isInteger(command.amount) && command.amount >= 1)) {
    return { code: "bad-amount", message: "the amount of food is a whole number from 1" };
  }
  if (command.type === "rename" && !isName(command.name)) {
    return { code: "bad-name", message: "a name is 1 to 256 code points, with no control characters" };
  }
  if (isDead(pet)) return { code: "dead", message: "the pet is dead" };
  if (pet.onHoliday && (command.type === "play" || command.type === "feed")) {
    return { code: "on-holiday", message: "the pet is on holiday" };
  }
  return undefined;
}

function caredFor(pet: Pet, type: "played" | "fed", change: Partial<Pet>): PetUpdate {
  const at = pet.seenAt;
  const woke: PetEvent[] = pet.asleep ? [{ type: "woke", at }] : [];
  return judged({ ...pet, ...change, asleep: false, caredAt: at }, at, [...woke, { type, at }]);
}

function obey(pet: Pet, command: PetCommand): PetUpdate {
  const { happiness, food, sleep, seenAt: at } = pet;
  switch (command.type) {
    case "play":
      return caredFor(pet, "played", { happiness: happiness + 1, sleep: sleep - 1 });
    case "feed":
      return caredFor(pet, "fed", { happiness: happiness + (food < 0 ? 1 : 0), food: food + command.amount });
    case "rename":
      return { pet: { ...pet, name: command.name }, events: [{ type: "renamed", at }] };
    case "holiday": {
      const type = command.on ? "holidayBegan" : "holidayEnded";
      return {
        pet: { ...pet, onHoliday: command.on },
        events: command.on === pet.onHoliday ? [] : [{ type, at }],
      };
    }
    default:
      throw new TypeError(`unknown command ${JSON.stringify(command)}`);
  }
}

/** Ages the pet to `now`, then does the command. With a `refusal`, the pet has only aged. */
export function commandPet(
  pet: Pet,
  command: PetCommand,
  now: number,
): PetUpdate & { readonly refusal?: Refusal } {
  const aged = agePet(pet, now);
  const refusal = refusalOf(aged.pet, command);
  if (refusal) return { ...aged, refusal };
  const done = obey(aged.pet, command);
  return { pet: done.pet, events: [...aged.events, ...done.events] };
}
