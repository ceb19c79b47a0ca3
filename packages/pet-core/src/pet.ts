export const HOUR = 3_600_000;
/** Happiness, food or sleep that reaches this, either way, kills. */
export const FATAL = 10;

/** A pet at one moment, as plain data. Times are epoch milliseconds. */
export interface Pet {
  readonly name: string;
  /** -9 to 9, like `food` and `sleep`; -10 or 10 is the value that killed it. */
  readonly happiness: number;
  readonly food: number;
  readonly sleep: number;
  readonly asleep: boolean;
  /** Whole hours lived. */
  readonly hours: number;
  /** When the last of them ended; at first, the origin. */
  readonly hourEndedAt: number;
  /** The latest time that it has been aged to. */
  readonly seenAt: number;
  /** The last play or feed. */
  readonly caredAt: number | null;
  /** null while it lives, or if it was already dead when created. */
  readonly diedAt: number | null;
  readonly onHoliday: boolean;
}

/** What a fatal value means. Play cannot lead to "oversleeping", but a file can say so. */
export type DeathCause = "grief" | "joy" | "starvation" | "overeating" | "exhaustion" | "oversleeping";

/** Something that happened to the pet, and when. */
export type PetEvent =
  | {
      readonly type: "fellAsleep" | "woke" | "played" | "fed" | "renamed" | "holidayBegan" | "holidayEnded";
      readonly at: number;
    }
  | { readonly type: "died"; readonly at: number; readonly causes: DeathCause[] };

/** The pet after a step, and what happened on the way. */
export interface PetUpdate {
  readonly pet: Pet;
  readonly events: PetEvent[];
}

export function checkTime(time: number): void {
  if (!Number.isFinite(time)) throw new TypeError(`a time is epoch milliseconds, not ${String(time)}`);
}

export function isName(name: string): boolean {
  return typeof name === "string" && /^[^\p{Cc}\p{Surrogate}]{1,256}$/u.test(name);
}

/** A pet whose first hour starts at `now`, awake and undisturbed: Kiki at +5 +5 +5, unless `start` says otherwise. */
export function createPet(
  now: number,
  start: Partial<Pick<Pet, "name" | "happiness" | "food" | "sleep" | "onHoliday">> = {},
): Pet {
  const { name = "Kiki", happiness = 5, food = 5, sleep = 5, onHoliday = false } = start;
  checkTime(now);
  if (!isName(name)) throw new RangeError("a name is 1 to 256 code points, with no control characters");
  if (![happiness, food, sleep].every((value) => Number.isInteger(value) && Math.abs(value) <= FATAL)) {
    throw new RangeError("happiness, food and sleep are whole numbers from -10 to 10");
  }
  const clock = { hours: 0, hourEndedAt: now, seenAt: now, caredAt: null, diedAt: null };
  return { name, happiness, food, sleep, asleep: false, ...clock, onHoliday };
}
