// index.d.ts
declare const ATTRIBUTES: readonly ["beef", "brains", "hammer", "coruba"];
declare const WEAPON_TYPES: readonly ["none", "wimpy", "normal", "beefy", "mega"];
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
interface Challenge {
    name: string;
    description: string;
    attribute: (typeof ATTRIBUTES)[number];
    level: number;
    damage: number;
    xp: number;
    cash: number;
}
interface Encounter {
    opponent: Character;
    challenge: Challenge;
}
interface Adventure {
    hero: Character;
    encounters: readonly Encounter[];
}
declare const MAX_ADVENTURE_BYTES: number;

interface ValueProblem {
    code: "bad-value";
    path: string;
    message: string;
}
declare function checkAdventure(given: unknown): {
    ok: true;
    adventure: Adventure;
} | {
    ok: false;
    errors: ValueProblem[];
};

interface Place {
    line: number;
    column: number;
    lineText: string;
}
interface Diagnostic extends Place {
    code: "too-large" | "not-text" | "missing-line" | "extra-line" | "count-mismatch" | "wrong-separator" | "colon-in-name" | "field-count" | "not-a-number" | "out-of-range" | "unknown-keyword" | "bad-text" | "too-many-errors";
    message: string;
    hint: string;
}

type FieldName = Exclude<keyof Character | keyof Challenge, "hitDice" | "weapon"> | `hitDice.${keyof Character["hitDice"]}` | `weapon.${keyof Character["weapon"]}`;

declare function formatAdventure(adventure: Adventure): string;

type ParsedAdventure = ({
    ok: true;
    adventure: Adventure;
} | {
    ok: false;
    errors: Diagnostic[];
    partial: {
        hero?: Character | undefined;
        encounters: Partial<Encounter>[];
    };
}) & {
    locate(record: Character | Challenge, field: FieldName): Place;
};
declare function parseAdventure(input: Uint8Array | string): ParsedAdventure;

export { type Adventure, type Challenge, type Character, type Diagnostic, type Encounter, type FieldName, MAX_ADVENTURE_BYTES, type ParsedAdventure, type Place, type ValueProblem, checkAdventure, formatAdventure, parseAdventure };
