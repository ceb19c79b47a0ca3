// @pelikone/eekotsi-game
// Exports Backup, Command, Gauge, Graveyard, Language, Level, Look, MAX_PLAYS, Note, Notice, Outlook, Pet,
// PetCommand, PetEvent, PetView, Scene, Setting, Span, Visit, VisitingHours, Zone, lookAtPet, outlookOf,
// parseTime, parseVisitingHours, readGraveyard, reportOf, statusLine, viewOf, visitPet.

/** An old eekotsi.dat, and when it was set aside, if that is known. */
interface Backup {
    file: Uint8Array;
    keptAt?: number | undefined;
    /** Whether another pet took its place, if that is known. Otherwise the files are compared. */
    replaced?: boolean | undefined;
}

/** What a visit does. `care` feeds and plays as far as is safe and best, and `times` is at most 100. */
type Command = Exclude<PetCommand, {
    type: "play";
}> | {
    readonly type: "play";
    readonly times?: number | undefined;
} | {
    readonly type: "look" | "care" | "repair" | "new";
};

/** One of the three values, for a gauge. `text` is like "+4" or "-X". */
interface Gauge {
    letter: "I" | "R" | "U";
    label: string;
    value: number;
    text: string;
    level: Level;
}

/** The earlier pets, oldest first. One that was replaced while it lived has no `causes`. `backup` is an index. */
interface Graveyard {
    graves: {
        name: string;
        hours: number;
        causes: DeathCause[];
        backup?: number;
    }[];
    /** The longest of those lives; 0 if there are none. */
    recordHours: number;
    lines: string[];
}

/** Finnish or English. */
type Language = "fi" | "en";

/** How a value stands. */
type Level = "good" | "low" | "critical";

/** What a look at the file finds. There is no scene without a pet to show. */
interface Look {
    notices: Notice[];
    scene?: Scene;
}

/** The most plays in one command. */
declare const MAX_PLAYS = 100;

/** A sentence of extra information. */
interface Note {
    kind: "age" | "news" | "milestone" | "care" | "danger" | "fate" | "advice";
    text: string;
    urgent: boolean;
}

/** Something to tell the owner about the file or the command. An error means that the command was not done. */
interface Notice {
    severity: "error" | "warning" | "info";
    code: "no-pet" | "broken-file" | "newer-format" | "cannot-save" | "bad-amount" | "bad-name" | "bad-holiday" | "dead" | "on-holiday" | "damaged-extras" | "clock-behind" | "repaired" | "needs-no-repair";
    message: string;
    /** The line of the file, from 1. */
    line?: number;
    /** For a broken file: whether the command `repair` would mend it. */
    repairable?: boolean;
}

/** The hours to come, if nobody does, and when to come back. */
interface Outlook {
    /** The last is the hour of death. `hour` is on the local clock. */
    hours: {
        at: number;
        hour: number;
        asleep: boolean;
        gauges: Gauge[];
    }[];
    hourLabel: string;
    /** Absent if no visit in the owner's hours can save the pet. */
    visit?: Span;
    advice: string;
}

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

/** What to show. The pet's name is in it as the owner wrote it, so escape it for the medium. */
interface PetView {
    state: "alive" | "holiday" | "dead";
    /** The assignment's six lines: the values, and the reaction between two rules. */
    headline: string[];
    reaction: string;
    /** Plain ASCII. */
    picture: string[];
    gauges: Gauge[];
    notes: Note[];
}

/** What happened in a visit. */
interface Scene {
    pet: Pet;
    events: PetEvent[];
    /** The age in hours at which it was last seen; null if it has just hatched. */
    hoursBefore: number | null;
    /** What the command `care` gave it. */
    care?: {
        feed: number;
        plays: number;
    };
}

/** Where and when the pet is seen, and by whom. */
interface Setting {
    /** Epoch milliseconds. */
    now: number;
    zone: Zone;
    /** The pet's language; Finnish by default. */
    language?: Language | undefined;
    /** The language of notices, if it is not the pet's. */
    noticeLanguage?: Language | undefined;
    /** When the owner can come; 07:00 to 23:00 by default. */
    visitingHours?: VisitingHours | undefined;
    /** The longest life so far, in hours, which `readGraveyard` gives. Passing it is noticed. */
    recordHours?: number | undefined;
}

/** A stretch of time, both ends included. */
interface Span {
    readonly from: number;
    readonly to: number;
}

/** What a visit leaves to store and to show. */
interface Visit extends Look {
    /** Whether the command was done. After a refusal the pet has still aged, and there is a file to store. */
    ok: boolean;
    /** The new eekotsi.dat. Absent if the old one must stay as it is. */
    file?: Uint8Array;
    /** The old file holds something that the new one does not, so keep a copy of it. */
    keepOld: boolean;
    view?: PetView;
}

/** When the owner can come each day, in minutes after local midnight. A `to` past 1440 is on the next day. */
type VisitingHours = readonly {
    readonly from: number;
    readonly to: number;
}[];

/** A time zone: a name such as "Europe/Helsinki", or "local" for the one that this runtime's `Date` uses. */
type Zone = string;

/** The pet as it is now, for a view that saves nothing. Looking never changes a pet's fate. */
declare function lookAtPet(file: Uint8Array, setting: Setting): Look;

/** The coming hours by the real rules, and the next visit. A pet that is dead or on holiday has none. */
declare function outlookOf(pet: Pet, setting: Setting): Outlook | undefined;

/** The instant of a real ISO 8601 time that eekotsi.dat can hold, or undefined. Without an offset it is in `zone`. */
declare function parseTime(text: string, zone: Zone): number | undefined;

/** Reads hours like "07:30-08:30,18-22", at most 24 spans; undefined if they are not such. A span may pass midnight. */
declare function parseVisitingHours(text: string): VisitingHours | undefined;

/** Reads the backups, oldest first, of the pet whose file is now `current`. Earlier copies of a later pet are passed over. */
declare function readGraveyard(backups: Backup[], current: Uint8Array | undefined, setting: Setting): Graveyard;

/** The pet, its events, its forecast and advice as data for JSON, with times in ISO 8601. */
declare function reportOf({ pet, events }: Scene, { zone, visitingHours }: Setting): Record<string, unknown>;

/** "Kiki I+3 R-1 U-1 zZ 14h": the values, sleep, and the whole hours that it can be left alone. */
declare function statusLine(pet: Pet, language?: Language): string;

/** What to show of a scene. */
declare function viewOf(scene: Scene, setting: Setting): PetView;

/** One whole visit: opens eekotsi.dat or, without one, hatches a pet; ages it; does the command; and formats the file. */
declare function visitPet(file: Uint8Array | undefined, command: Command, setting: Setting): Visit;
