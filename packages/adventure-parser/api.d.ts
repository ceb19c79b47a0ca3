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
// Exports Change, Effect, Expression, Operator, Option, OwnRules, OwnStep, ParsedStory, STORY_WORDS, Scene,
// Stat, Step, Story, StoryDiagnostic, StoryDoubt, StoryHero, StoryRules, isStory, nameKey, parseStory.

/** What `@set` does to one stat. */
interface Change {
    type: "set";
    stat: string;
    operator: "=" | "+=" | "-=";
    value: Expression;
}

/** What taking a choice does. */
type Effect = Change | {
    type: "pay";
    stat: string;
    amount: number;
} | {
    type: "gain" | "drop";
    item: string;
};

/** A whole number that may be rolled. With a hero, a "stat" may also be hp, cash, potions, level or an attribute. */
type Expression = {
    type: "number";
    value: number;
} | {
    type: "dice";
    count: number;
    sides: number;
} | {
    type: "stat" | "initial" | "item";
    name: string;
} | {
    type: "visited";
    scene: number;
} | {
    type: "operation";
    operator: Operator;
    of: Expression[];
};

/** With one operand, "-" negates. Truth is 1 or 0. */
type Operator = "+" | "-" | "*" | "/" | "mod" | "=" | "!=" | "<" | "<=" | ">" | ">=" | "not" | "and" | "or" | "min" | "max" | "pick";

/** One of a scene's choices. The optional fields come only with a story's own rules. */
interface Option {
    label: string;
    to: number;
    needs: string[];
    without: string[];
    /** The hero's cash. With `effects` it is 0, and the price is among them. */
    costs: number;
    conditions?: Expression[];
    effects?: Effect[];
    once?: boolean;
    hidden?: boolean;
    weight?: Expression;
}

/** What a story with its own rules adds. */
interface OwnRules {
    stats: Stat[];
    /** Choices that call their scene, and are offered in every list outside a call. */
    anytime: Option[];
    /** The items that a reader of the screen is not shown. */
    codewords: string[];
    headings: boolean;
}

/** A step that comes only with a story's own rules. The steps of a block stand between its `block` and its `end`. */
type OwnStep = {
    type: "set";
    changes: Change[];
} | {
    type: "drop";
    item: string;
} | {
    type: "jump";
    condition: Expression;
    to: number;
} | {
    type: "block";
    condition: Expression;
} | {
    type: "else";
    condition: Expression | null;
} | {
    type: "end";
} | {
    type: "roll";
    total: Expression;
    rows: {
        lowest: number;
        highest: number;
        to: number;
    }[];
} | {
    type: "call";
    to: number;
    changes: Change[];
} | {
    type: "return";
};

/** A story, or every error in its file. */
type ParsedStory = {
    ok: true;
    story: Story;
    /** Lines that look like steps or choices, and are not read as such. */
    doubts: StoryDoubt[];
    /** The earliest format that reads the file so. A stored game names it, to be read the same way later. */
    format: 1 | 2;
    /**
     * Where one of this story's records stands, or its `field` (for an item, as in "needs key"); undefined for a
     * field that is not written. Any other record throws.
     */
    locate(record: Scene | Step | Option | StoryHero | Story["rules"] | Stat | Effect | Expression, field?: string): Place | undefined;
} | {
    ok: false;
    errors: StoryDiagnostic[];
};

/** For an editor's completion: each word that follows `@`, and `choice`, with the keys of its settings; and the words of an `expression`. */
declare const STORY_WORDS: Readonly<Record<string, readonly string[]>>;

/** A scene. Every way through it ends in a `goto`, `choices`, `win`, `lose` or `return`. */
interface Scene {
    name: string;
    steps: Step[];
}

/** One of the author's own numbers. A change to the `value` of an `at` goes to its scene. */
interface Stat {
    name: string;
    start: Expression;
    min: number;
    max: number;
    /** Whether it can never rise above its starting value either. */
    maxIsInitial: boolean;
    hidden: boolean;
    at: {
        value: number;
        to: number;
    }[];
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
    /** The amounts that are not plain numbers. */
    rolled?: Partial<Record<"hp" | "xp" | "cash" | "potions", Expression>>;
} | {
    type: "damage";
    amount: number;
    rolled?: {
        amount?: Expression;
    };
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
} | OwnStep;

/** What a story file holds. `rules` has only the settings that are written. */
interface Story {
    title: string;
    introduction: string[];
    heroes: StoryHero[];
    rules: Partial<StoryRules>;
    scenes: Scene[];
    /** Without it the story has a hero and no loop, and every list has a choice with no condition. */
    own?: OwnRules;
    /** A BCP 47 tag. */
    language?: string;
}

/** A reason why a story cannot be read. */
interface StoryDiagnostic extends Omit<Diagnostic, "code"> {
    code: Diagnostic["code"] | "unknown-word" | "unknown-setting" | "unknown-scene" | "repeated-scene" | "repeated-setting" | "missing-setting" | "bad-name" | "misplaced-line" | "no-title" | "no-end" | "after-end" | "no-open-choice" | "loop" | "no-hero" | "no-win" | "unknown-name" | "bad-expression" | "bad-block" | "bad-call";
}

/** A line that is read, but probably not as its author meant. */
interface StoryDoubt extends Omit<Diagnostic, "code"> {
    code: "step-in-prose" | "choice-in-prose" | "joined-choices" | "condition-in-label" | "twin-scenes";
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

/** Names with one key look the same to a reader, so they are one name. */
declare function nameKey(text: string): string;

/**
 * Reads a story file. It never throws: whatever is wrong comes back as located errors. Format 1 takes a word processor's
 * arrows and bullets for prose; a file that is sound only so is still read so, with doubts.
 */
declare function parseStory(input: Uint8Array | string, { format }?: {
    format?: 1 | 2;
}): ParsedStory;
