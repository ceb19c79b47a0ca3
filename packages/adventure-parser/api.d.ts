// @pelikone/adventure-parser
// Exports Adventure, Challenge, Character, Diagnostic, Encounter, FieldName, MAX_ADVENTURE_BYTES,
// ParsedAdventure, Place, ValueProblem, checkAdventure, decodeText, formatAdventure, parseAdventure.

/** What an adventure file holds. */
interface Adventure {
    hero: Character;
    encounters: readonly Encounter[];
}

/** A test of one attribute: each failed roll costs `damage`, and success gives `xp` and `cash`. */
interface Challenge {
    name: string;
    description: string;
    attribute: (typeof ATTRIBUTES)[number];
    level: number;
    damage: number;
    xp: number;
    cash: number;
}

/** A hero or an opponent. An opponent's `xp` and `cash` are the reward for beating it. */
interface Character {
    name: string;
    beef: number;
    brains: number;
    hammer: number;
    coruba: number;
    hp: number;
    maxHp: number;
    hitDice: {
        count: number;
        sides: number;
    };
    level: number;
    xp: number;
    cash: number;
    weapon: {
        type: (typeof WEAPON_TYPES)[number];
        description: string;
    };
}

/** A reason why a file cannot be read. The message and the hint hold no control characters. */
interface Diagnostic extends Place {
    code: "too-large" | "not-text" | "missing-line" | "extra-line" | "count-mismatch" | "wrong-separator" | "colon-in-name" | "field-count" | "not-a-number" | "out-of-range" | "unknown-keyword" | "bad-text" | "too-many-errors";
    message: string;
    hint: string;
}

/** A battle and then a challenge. */
interface Encounter {
    opponent: Character;
    challenge: Challenge;
}

/** A field of a character or a challenge, as a path. */
type FieldName = Exclude<keyof Character | keyof Challenge, "hitDice" | "weapon"> | `hitDice.${keyof Character["hitDice"]}` | `weapon.${keyof Character["weapon"]}`;

/** The size of the largest file that is read: 16 MiB. */
declare const MAX_ADVENTURE_BYTES: number;

/** An adventure, or every error in its file. */
type ParsedAdventure = ({
    ok: true;
    adventure: Adventure;
} | {
    ok: false;
    errors: Diagnostic[];
    /** The records that were sound. */
    partial: {
        hero?: Character | undefined;
        encounters: Partial<Encounter>[];
    };
}) & {
    /** Where a field of one of this result's characters or challenges stands. Any other throws. */
    locate(record: Character | Challenge, field: FieldName): Place;
};

/** A spot in a file. Lines and columns count from 1, and columns in code points. */
interface Place {
    line: number;
    column: number;
    /** The line as it stands, control characters and all. */
    lineText: string;
}

/** A value that no adventure file can hold. `path` is like "encounters.0.opponent.hp". */
interface ValueProblem {
    code: "bad-value";
    path: string;
    message: string;
}

/** Checks an adventure that came as data, such as JSON, against the rules and limits of the file. */
declare function checkAdventure(given: unknown): {
    ok: true;
    adventure: Adventure;
} | {
    ok: false;
    errors: ValueProblem[];
};

/** The text of a story or an adventure as the parsers read it, sound or not, with every line ending as \n. */
declare function decodeText(input: Uint8Array | string): string;

/** The text of an adventure file. An adventure that `checkAdventure` refuses, or too large for a file, throws a RangeError. */
declare function formatAdventure(adventure: Adventure): string;

/** Reads an adventure file. It never throws: whatever is wrong comes back as located errors. */
declare function parseAdventure(input: Uint8Array | string): ParsedAdventure;

declare const ATTRIBUTES: readonly [
    "beef",
    "brains",
    "hammer",
    "coruba"
];

declare const WEAPON_TYPES: readonly [
    "none",
    "wimpy",
    "normal",
    "beefy",
    "mega"
];


// @pelikone/adventure-parser/story
// Exports Option, ParsedStory, STORY_WORDS, Scene, Step, Story, StoryDiagnostic, StoryHero, StoryRules,
// isStory, parseStory.

/** One of a scene's choices. */
interface Option {
    label: string;
    to: number;
    needs: string[];
    without: string[];
    costs: number;
}

/** A story, or every error in its file. */
type ParsedStory = {
    ok: true;
    story: Story;
    /**
     * Where one of this story's records stands, or its `field` (for an item, as in "needs key"); undefined for a
     * field that is not written. Any other record throws.
     */
    locate(record: Scene | Step | Option | StoryHero | Story["rules"], field?: string): Place | undefined;
} | {
    ok: false;
    errors: StoryDiagnostic[];
};

/** For an editor's completion: each word that follows `@`, and `choice`, with the keys of its settings. */
declare const STORY_WORDS: Readonly<Record<string, readonly string[]>>;

/** A scene. Its last step, and no other, is a `goto`, `choices`, `win` or `lose`. */
interface Scene {
    name: string;
    steps: Step[];
}

/** A paragraph or a step. `to` and `flee` are indexes of scenes, and an item is always spelled as it first was. */
type Step = {
    type: "prose";
    text: string;
} | {
    type: "fight";
    name: string;
    hp: number;
    beef: number;
    hammer: number;
    weapon: StoryHero["weapon"];
    xp: number;
    cash: number;
    flee: number | null;
} | ({
    type: "challenge";
} & Omit<Challenge, "description">) | {
    type: "test";
    attribute: Challenge["attribute"];
    level: number;
    to: number;
} | {
    type: "if";
    item: string;
    to: number;
} | {
    type: "gain";
    hp: number;
    xp: number;
    cash: number;
    potions: number;
    weapon: StoryHero["weapon"];
    items: string[];
} | {
    type: "damage";
    amount: number;
} | {
    type: "camp";
} | {
    type: "goto";
    to: number;
} | {
    type: "choices";
    options: Option[];
} | {
    type: "win";
} | {
    type: "lose";
};

/** What a story file holds. No scene leads back to itself. `rules` has only the settings that are written. */
interface Story {
    title: string;
    introduction: string[];
    heroes: StoryHero[];
    rules: Partial<StoryRules>;
    scenes: Scene[];
}

/** A reason why a story cannot be read. */
interface StoryDiagnostic extends Omit<Diagnostic, "code"> {
    code: Diagnostic["code"] | "unknown-word" | "unknown-setting" | "unknown-scene" | "repeated-scene" | "repeated-setting" | "missing-setting" | "bad-name" | "misplaced-line" | "no-title" | "no-end" | "after-end" | "no-open-choice" | "loop" | "no-hero" | "no-win";
}

/** A hero as the story gives it. `hp` is also the maximum. */
interface StoryHero {
    name: string;
    hp: number;
    beef: number;
    brains: number;
    hammer: number;
    coruba: number;
    cash: number;
    potions: number;
    weapon: Character["weapon"]["type"];
    items: string[];
}

/** The settings of `@rules`. */
interface StoryRules {
    deadly: boolean;
    challengeDie: number;
    xpPerLevel: number;
    hpPerLevel: number;
    potionHeal: number;
    potionPrice: number;
    maxPotions: number;
}

/** Whether a file, sound or not, is meant as a story. Whatever reads as an adventure is not. */
declare function isStory(input: Uint8Array | string): boolean;

/** Reads a story file. It never throws: whatever is wrong comes back as located errors. */
declare function parseStory(input: Uint8Array | string): ParsedStory;
