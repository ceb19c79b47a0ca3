// index.d.ts
interface Pet {
    readonly name: string;
    readonly happiness: number;
    readonly food: number;
    readonly sleep: number;
    readonly asleep: boolean;
    readonly hours: number;
    readonly hourEndedAt: number;
    readonly seenAt: number;
    readonly caredAt: number | null;
    readonly diedAt: number | null;
    readonly onHoliday: boolean;
}
type DeathCause = "grief" | "joy" | "starvation" | "overeating" | "exhaustion" | "oversleeping";
type PetEvent = {
    readonly type: "fellAsleep" | "woke" | "played" | "fed" | "renamed" | "holidayBegan" | "holidayEnded";
    readonly at: number;
} | {
    readonly type: "died";
    readonly at: number;
    readonly causes: DeathCause[];
};
interface PetUpdate {
    readonly pet: Pet;
    readonly events: PetEvent[];
}
declare function createPet(now: number, start?: Partial<Pick<Pet, "name" | "happiness" | "food" | "sleep" | "onHoliday">>): Pet;

interface Advice {
    readonly at: number;
    readonly feed: number;
    readonly plays: number;
    readonly thenDiesAt: number;
}
declare function adviseVisit(pet: Pet, canVisit?: (at: number) => boolean): Advice | undefined;

declare function agePet(pet: Pet, now: number): PetUpdate;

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
interface Refusal {
    readonly code: "bad-amount" | "bad-name" | "dead" | "on-holiday";
    readonly message: string;
}
declare function commandPet(pet: Pet, command: PetCommand, now: number): PetUpdate & {
    readonly refusal?: Refusal;
};

declare function causesOfDeath(pet: Pick<Pet, "happiness" | "food" | "sleep">): DeathCause[];

interface Forecast {
    readonly hours: Pet[];
    readonly diesAt: number;
    readonly causes: DeathCause[];
}
declare function forecastPet(pet: Pet): Forecast | undefined;

export { type Advice, type DeathCause, type Forecast, type Pet, type PetCommand, type PetEvent, type PetUpdate, type Refusal, adviseVisit, agePet, causesOfDeath, commandPet, createPet, forecastPet };
