// @pelikone/pet-core
// Exports Advice, Dangers, DeathCause, FATAL, Forecast, Milestone, Pet, PetCommand, PetEvent, PetUpdate,
// Refusal, Span, Stage, adviseSpan, adviseVisit, agePet, carePet, causesOfDeath, commandPet, createPet,
// dangersOf, forecastPet, milestonesBetween, stageOf.

/** When to come back, and what to do then: feed first (0 means don't), then play. */
interface Advice {
    readonly at: number;
    readonly feed: number;
    readonly plays: number;
    /** When it would die if left alone after that visit. */
    readonly thenDiesAt: number;
}

/** What would be fatal now: at once, or when this hour ends although the pet would otherwise have lived on. */
interface Dangers {
    readonly playKills: boolean;
    /** 0 if any meal would kill. */
    readonly largestSafeMeal: number;
}

/** What a fatal value means. Play cannot lead to "oversleeping", but a file can say so. */
type DeathCause = "grief" | "joy" | "starvation" | "overeating" | "exhaustion" | "oversleeping";

/** Happiness, food or sleep that reaches this, either way, kills. */
declare const FATAL = 10;

/** The rest of a pet's life, if nobody comes. */
interface Forecast {
    /** The pet at the end of each coming hour; the last one is dead. */
    readonly hours: Pet[];
    readonly diesAt: number;
    readonly causes: DeathCause[];
}

/** An age worth noticing. Each but the year begins a stage. */
type Milestone = "day" | "week" | "month" | "hundredDays" | "year";

/** A pet at one moment, as plain data. Times are epoch milliseconds. */
interface Pet {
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

/** What an owner can do. */
type PetCommand = {
    readonly type: "play";
} | {
    readonly type: "feed";
    readonly amount: number;
} | {
    readonly type: "rename";
    readonly name: string;
} | {
    readonly type: "holiday";
    readonly on: boolean;
};

/** Something that happened to the pet, and when. */
type PetEvent = {
    readonly type: "fellAsleep" | "woke" | "played" | "fed" | "renamed" | "holidayBegan" | "holidayEnded";
    readonly at: number;
} | {
    readonly type: "died";
    readonly at: number;
    readonly causes: DeathCause[];
};

/** The pet after a step, and what happened on the way. */
interface PetUpdate {
    readonly pet: Pet;
    readonly events: PetEvent[];
}

/** Why a command was not done. */
interface Refusal {
    readonly code: "bad-amount" | "bad-name" | "dead" | "on-holiday";
    readonly message: string;
}

/** A stretch of time, both ends included. */
interface Span {
    readonly from: number;
    readonly to: number;
}

/** How grown a pet is. Growing changes no rule. */
type Stage = "hatchling" | "child" | "youth" | "adult" | "elder";

/**
 * The latest stretch of the owner's `free` time (give three days of it, without overlaps) in which one `carePet`, at
 * any moment, saves the pet with hours to spare. There is none if no visit can, or the pet is dead or on holiday.
 */
declare function adviseSpan(pet: Pet, free: readonly Span[]): Span | undefined;

/**
 * The latest safe visit at a time that `canVisit` allows; failing that, the one that helps most, which may be
 * at once (`pet.seenAt`). There is none for a pet that is dead, on holiday or beyond help.
 */
declare function adviseVisit(pet: Pet, canVisit?: (at: number) => boolean): Advice | undefined;

/**
 * Lives every hour that has ended by `now`. Ageing in steps gives the same pet as ageing at once, and a time
 * before `pet.seenAt` changes nothing.
 */
declare function agePet(pet: Pet, now: number): PetUpdate;

/**
 * Ages the pet to `now`, then feeds it and plays with it as far as makes it last longest. It never kills, and never
 * shortens a life: if any care would, none is given.
 */
declare function carePet(pet: Pet, now: number): PetUpdate & {
    readonly feed: number;
    readonly plays: number;
    readonly refusal?: Refusal;
};

/** Every reason that the pet is dead; none while it lives. */
declare function causesOfDeath(pet: Pick<Pet, "happiness" | "food" | "sleep">): DeathCause[];

/** Ages the pet to `now`, then does the command. With a `refusal`, the pet has only aged. */
declare function commandPet(pet: Pet, command: PetCommand, now: number): PetUpdate & {
    readonly refusal?: Refusal;
};

/** A pet whose first hour starts at `now`, awake and undisturbed: Kiki at +5 +5 +5, unless `start` says otherwise. */
declare function createPet(now: number, start?: Partial<Pick<Pet, "name" | "happiness" | "food" | "sleep" | "onHoliday">>): Pet;

/** There are none for a pet that is dead or on holiday. */
declare function dangersOf(pet: Pet): Dangers | undefined;

/** Runs the real rules until the pet dies. A dead pet, or one on holiday, has no forecast. */
declare function forecastPet(pet: Pet): Forecast | undefined;

/** The milestones that a pet passed between two looks at it. */
declare function milestonesBetween(before: Pick<Pet, "hours">, after: Pick<Pet, "hours">): Milestone[];

/** A hatchling is a child after a day, a youth after a week, an adult after 30 days and an elder after 100. */
declare function stageOf({ hours }: Pick<Pet, "hours">): Stage;
