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

/**
 * The text of a story or an adventure as the parsers read it, sound or not, with every line ending as \n. Bytes are UTF-8,
 * unless a byte order mark says otherwise.
 */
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
// Exports Argument, Change, Comparison, Effect, Expression, Head, Operator, Option, OwnRules, Pack,
// Parameter, ParsedStory, Price, STORY_WORDS, Scene, Stat, Step, Story, StoryDiagnostic, StoryDoubt,
// StoryHero, StoryRules, Table, Ware, isStory, nameKey, parseStory.

/** What a call gives for one parameter. */
type Argument = {
    kind: "number";
    name: string;
    value: Expression;
} | {
    kind: "text";
    name: string;
    text: string;
} | {
    kind: "exit";
    name: string;
    to: number;
};

/** What `@set` does to one stat, or to a number that is taken or let. */
interface Change {
    type: "set";
    stat: string;
    /** It changes the stat's initial value, and not its present one. */
    isInitial?: boolean;
    operator: "=" | "+=" | "-=";
    value: Expression;
}

type Comparison = "=" | "!=" | "<" | "<=" | ">" | ">=";

/** What a step or a choice does to a stat or an item. Only a pack's item has a `quantity`, which is 1 if absent. */
type Effect = Change | Price | {
    type: "gain";
    item: string;
    quantity?: number;
} | {
    type: "drop";
    item: string;
    quantity?: number | "all";
} | {
    type: "empty";
    pack: string;
};

/**
 * A whole number that may be rolled. With a hero, a "stat" may also be hp, cash, potions, level or an attribute. A "chain"
 * is comparisons in a row, as in 2 <= Life <= 4, whose middle is read once. A "local" is a number that is taken or let, or
 * whether an exit was given.
 */
type Expression = {
    type: "number";
    value: number;
} | {
    type: "dice";
    count: number;
    sides: number;
} | {
    type: "stat" | "initial" | "item" | "pack" | "local";
    name: string;
} | {
    type: "table";
    name: string;
    of: Expression[];
} | {
    type: "visited";
    scene: number;
} | {
    type: "operation";
    operator: Operator;
    of: Expression[];
} | {
    type: "chain";
    operators: Comparison[];
    of: Expression[];
};

/** The values that one row or column is for. An open end is absent. */
interface Head {
    lowest?: number;
    highest?: number;
}

/** With one operand, "-" negates. Truth is 1 or 0. */
type Operator = Comparison | "+" | "-" | "*" | "/" | "mod" | "not" | "and" | "or" | "min" | "max" | "pick";

/** One choice. It is open if all its conditions hold and its prices can be paid. */
interface Option {
    label: string;
    to: number;
    conditions: Expression[];
    effects: Effect[];
    once?: boolean;
    unprinted?: boolean;
    hidden?: boolean;
    weight?: Expression;
}

/** The rules that the author has added. They may be empty. */
interface OwnRules {
    stats: Stat[];
    /** Choices that call their scene, and are offered in every list outside a call. */
    anytime: Option[];
    /** The items that a reader of the screen is not shown. */
    codewords: string[];
    packs: Pack[];
    tables: Table[];
    /** The scenes that are called whenever play enters a scene outside a call. */
    always: number[];
    headings: boolean;
    /** Whether a reader may take back a choice. */
    undo: boolean;
}

/** Items that are counted. Each takes one place. */
interface Pack {
    name: string;
    limit?: Expression;
    items: string[];
}

/** What a called scene takes. Without a `usual` value, a call must give a number or a text. */
type Parameter = {
    kind: "number";
    name: string;
    usual?: number;
} | {
    kind: "text";
    name: string;
    usual?: string;
} | {
    kind: "exit";
    name: string;
};

/** A story, or every error in its file. */
type ParsedStory = {
    ok: true;
    story: Story;
    /** Lines that look like steps or choices, and are not read as such. */
    doubts: StoryDoubt[];
    /**
     * Where one of this story's records stands, or its `field` (for an item, as in "item key"); undefined for a
     * field that is not written. Any other record throws.
     */
    locate(record: Scene | Step | Option | StoryHero | Story["rules"] | Stat | Effect | Expression | Pack | Table | Ware | NonNullable<Story["todos"]>[number], field?: string): Place | undefined;
} | {
    ok: false;
    errors: StoryDiagnostic[];
};

/** A price. It is in one of the author's stats, in a hero's cash, or in an item. */
interface Price {
    type: "pay";
    stat: string;
    amount: number;
    isItem?: boolean;
}

/** For an editor's completion: each word that follows `@`, and `choice`, with the keys of its settings; and the words of an `expression`. */
declare const STORY_WORDS: Readonly<Record<string, readonly string[]>>;

/**
 * A scene. Every way through it ends in a `goto`, `choices`, `win`, `lose` or `return`. Each exit that a rule takes
 * is a scene too, after the author's own, whose one step is `exit`.
 */
interface Scene {
    name: string;
    steps: Step[];
    takes?: Parameter[];
    /** What a book has for each call of it, and the paragraphs that it has in place of its steps. */
    printedCall?: string;
    printedRule?: string[];
}

/** One of the author's own numbers. A change to the `value` of an `at` goes to its scene. */
interface Stat {
    name: string;
    start: Expression;
    min: number;
    max: number;
    /** Whether it can never rise above its starting value either. */
    maxIsInitial: boolean;
    /** A maximum that moves. `max` is then the most that it can come to. */
    top?: Expression;
    hidden: boolean;
    at: {
        value: number;
        to: number;
    }[];
}

/** A paragraph or a step. The steps of a block stand between its `block` and its `end`. A book has `print` in its place. */
type Step = Action & {
    print?: string;
};

/** A whole story. `rules` has only the settings that are written. */
interface Story {
    title: string;
    introduction: string[];
    heroes: StoryHero[];
    rules: Partial<StoryRules>;
    own: OwnRules;
    scenes: Scene[];
    /** What its author has marked as still to be done. While there is any, its odds are provisional. */
    todos?: {
        text: string;
    }[];
    /** A BCP 47 tag. */
    language?: string;
}

/** A reason why a story cannot be read. */
interface StoryDiagnostic extends Omit<Diagnostic, "code"> {
    code: Diagnostic["code"] | "unknown-word" | "unknown-setting" | "unknown-scene" | "repeated-scene" | "repeated-setting" | "missing-setting" | "bad-name" | "misplaced-line" | "no-title" | "no-end" | "after-end" | "no-hero" | "no-win" | "unknown-name" | "bad-expression" | "bad-block" | "bad-call" | "bad-table" | "no-value";
}

/** A line that is read, but probably not as its author meant. */
interface StoryDoubt extends Omit<Diagnostic, "code"> {
    code: "step-in-prose" | "choice-in-prose" | "joined-choices" | "condition-in-label" | "twin-scenes" | "equals-sign" | "count-in-name" | "unknown-reference";
}

/** A hero as the story gives it. `hp` is also the maximum. */
interface StoryHero extends Record<Attribute, number> {
    name: string;
    hp: number;
    cash: number;
    potions: number;
    weapon: WeaponType;
    items: string[];
}

/** The settings of OPIGS's rules in a story. */
interface StoryRules {
    deadly: boolean;
    challengeDie: number;
    xpPerLevel: number;
    hpPerLevel: number;
    potionHeal: number;
    potionPrice: number;
    maxPotions: number;
}

interface Table {
    name: string;
    /** What the author wrote above the rows' heads, such as "Roll \\ Lead". */
    corner?: string;
    rows: Head[];
    columns: Head[];
    cells: number[][];
}

/** One kind of thing in an `@offer`. The price is that of one. */
interface Ware {
    item: string;
    quantity: number;
    price?: Price;
}

/** Whether a file, sound or not, is meant as a story. Whatever reads as an adventure is not. */
declare function isStory(input: Uint8Array | string): boolean;

/** Names with one key look the same to a reader, so they are one name. */
declare function nameKey(text: string): string;

/**
 * Reads a story file. It never throws: whatever is wrong comes back as located errors. The steps of a save are counted as its
 * story was read then, so it may name `format` 1, in which a word processor's arrows and bullets are prose.
 * With `isStored`, for the story in a save or a link, a line that can be played is no error even if it does not do what it says.
 */
declare function parseStory(input: Uint8Array | string, { format, isStored }?: {
    format?: 1 | 2;
    isStored?: boolean;
}): ParsedStory;

type Action = {
    type: "prose";
    text: string;
} | {
    type: "goto";
    to: number;
} | {
    type: "choices";
    options: Option[];
} | {
    type: "win" | "lose";
} | {
    type: "if";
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
    type: "set" | "let";
    changes: Change[];
} | Extract<Effect, {
    type: "drop" | "empty";
}> | {
    type: "dropAny";
    pack: string;
} | {
    type: "offer";
    wares: Ware[];
} | {
    type: "choose";
    quantity: number;
    items: string[];
} | {
    type: "call";
    to: number;
    changes: Change[];
    given?: Argument[];
} | {
    type: "skip";
    rule: number;
} | {
    type: "exit";
    name: string;
} | {
    type: "return";
} | {
    type: "gain";
    amounts: Partial<Record<"hp" | "xp" | "cash" | "potions", Expression>>;
    weapon: WeaponType;
    items: string[];
    quantities?: number[];
} | {
    type: "fight";
    name: string;
    hp: number;
    beef: number;
    hammer: number;
    weapon: WeaponType;
    xp: number;
    cash: number;
    flee: number | null;
} | {
    type: "challenge";
    name: string;
    attribute: Attribute;
    level: number;
    damage: number;
    xp: number;
    cash: number;
} | {
    type: "test";
    attribute: Attribute;
    level: number;
    to: number;
} | {
    type: "damage";
    amount: Expression;
} | {
    type: "camp";
};

type Attribute = "beef" | "brains" | "hammer" | "coruba";

type WeaponType = "none" | "wimpy" | "normal" | "beefy" | "mega";
