// index.d.ts
import { W as WeaponType, a as Weapon, A as Attribute, G as Game, C as Choice, D as Dice, b as Character, c as Challenge, R as Rules } from './shared.js';
export { d as ATTRIBUTES, e as Adventure, f as DEFAULT_RULES, E as Encounter, P as Policy, g as RulesProblem, h as WEAPON_TYPES, i as checkRules, j as choicesOf, k as isOver, p as policyChoice, s as startGame } from './shared.js';

declare const ATTACK_RESULTS: readonly ["backfire", "jam", "selfHit", "badMiss", "miss", "nearMiss", "scratch", "hit", "goodHit", "excellentHit", "criticalHit", "instantKill"];
type AttackResult = (typeof ATTACK_RESULTS)[number];

type Side = "hero" | "opponent";
type GameEvent = {
    encounter: number;
} & ({
    type: "rested";
    healed: number;
    hp: number;
    maxHp: number;
} | {
    type: "bought";
    weapon: WeaponType;
    price: number;
    cash: number;
} | {
    type: "battleBegan";
} | {
    type: "attacked";
    attacker: Side;
    weapon: Weapon | null;
    roll: number;
    result: AttackResult;
    damage: {
        natural: number;
        weapon: number;
    } | null;
} | {
    type: "roundEnded";
    hp: number;
    maxHp: number;
    opponentHp: number;
} | {
    type: "battleEnded";
    winner: Side;
} | {
    type: "rewarded";
    xp: number;
    cash: number;
} | {
    type: "looted";
    taken: boolean;
} | {
    type: "challengeBegan";
} | {
    type: "challengeRolled";
    roll: number;
    bonus: number;
    overcome: boolean;
    hp: number;
    maxHp: number;
} | {
    type: "challengeImpassable";
    bestTotal: number;
} | {
    type: "advanced";
    level: number;
    gain: number;
    hp: number;
    maxHp: number;
} | {
    type: "raised";
    attribute: Attribute;
    score: number;
});
type EventSink = (event: GameEvent) => void;

declare function advance(game: Game, choice: Choice, dice: Dice, emit?: EventSink): void;
declare function play(game: Game, choice: Choice, dice: Dice): {
    game: Game;
    events: GameEvent[];
};

declare const MAX_ATTRIBUTE = 28;
declare function attributeBonus(score: number): number;

declare function challengeChance(hero: Character, challenge: Challenge, rules: Rules): number;

declare function weaponDamage(type: WeaponType): number;
declare function weaponPrice(type: WeaponType): number;

export { ATTACK_RESULTS, type AttackResult, Attribute, Challenge, Character, Choice, Dice, type EventSink, Game, type GameEvent, MAX_ATTRIBUTE, Rules, type Side, Weapon, WeaponType, advance, attributeBonus, challengeChance, play, weaponDamage, weaponPrice };

// odds.d.ts
import { G as Game, C as Choice, P as Policy, D as Dice } from './shared.js';

interface Budget {
    readonly work: number;
    readonly memory: number;
}
type Solved<Answer> = ({
    ok: true;
} & Answer) | {
    ok: false;
    code: "over-budget";
    message: string;
};

interface Plan {
    readonly departuresFromSteady: ReadonlyMap<string, unknown>;
}
declare function planBestPlay(game: Game, budget?: Partial<Budget>): Solved<{
    plan: Plan;
}>;
declare function plannedChoice(game: Game, plan: Plan): Choice;
declare function choiceOdds(game: Game, budget?: Partial<Budget>): Solved<{
    choices: {
        choice: Choice;
        winProbability: number;
    }[];
}>;

interface EncounterOdds {
    reach: number;
    dieInBattle: number;
    dieInChallenge: number;
    meanHp: number | null;
}
interface Odds {
    method: "exact" | "simulation";
    winProbability: number;
    encounters: EncounterOdds[];
}

declare const GAMES_PER_BLOCK = 8192;
interface Tally {
    games: number;
    wins: number;
    encounters: {
        battleDeaths: number;
        challengeDeaths: number;
        survivors: number;
        hpSum: bigint;
        hpSquares: bigint;
    }[];
}
declare function simulateBlock(start: Game, policy: Policy | Plan, dice: Dice, games?: number): Tally;
declare function mergeTallies(first: Tally, second: Tally): Tally;

type Interval = [low: number, high: number];
interface EstimatedOdds extends Odds {
    games: number;
    winInterval: Interval;
    encounters: (EncounterOdds & {
        intervals: Record<"reach" | "dieInBattle" | "dieInChallenge", Interval> & {
            meanHp: Interval | null;
        };
    })[];
}
declare function estimateOdds({ games, wins, encounters }: Tally): EstimatedOdds;

declare function exactOdds(game: Game, policy?: Policy | "best", budget?: Partial<Budget>): Solved<{
    odds: Odds;
}>;

export { type Budget, type EncounterOdds, type EstimatedOdds, GAMES_PER_BLOCK, type Odds, type Plan, type Solved, type Tally, choiceOdds, estimateOdds, exactOdds, mergeTallies, planBestPlay, plannedChoice, simulateBlock };

// shared.d.ts
declare const ATTRIBUTES: readonly ["beef", "brains", "hammer", "coruba"];
type Attribute = (typeof ATTRIBUTES)[number];
declare const WEAPON_TYPES: readonly ["none", "wimpy", "normal", "beefy", "mega"];
type WeaponType = (typeof WEAPON_TYPES)[number];
interface Weapon {
    readonly type: WeaponType;
    readonly description: string;
}
interface Character extends Record<Attribute, number> {
    name: string;
    hp: number;
    maxHp: number;
    hitDice: {
        readonly count: number;
        readonly sides: number;
    };
    level: number;
    xp: number;
    cash: number;
    weapon: Weapon;
}
interface Challenge {
    name: string;
    description: string;
    attribute: Attribute;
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

interface Dice {
    roll(sides: number): number;
}

interface Rules {
    readonly challengeDie: number;
    readonly xpPerLevel: number;
    readonly attributeGain: number;
    readonly restsPerCamp: number;
}
declare const DEFAULT_RULES: Rules;
interface RulesProblem {
    code: "not-an-object" | "unknown-setting" | "bad-value";
    setting: string;
    message: string;
}
declare function checkRules(given: unknown): {
    ok: true;
    rules: Rules;
} | {
    ok: false;
    errors: RulesProblem[];
};

interface Game {
    readonly adventure: Adventure;
    readonly rules: Rules;
    phase: "camp" | "loot" | "attribute" | "won" | "lost";
    encounter: number;
    stage: "camp" | "battle" | "challenge";
    restsLeft: number;
    hero: Character;
}
declare function startGame(adventure: Adventure, settings?: Partial<Rules>): Game;
declare function isOver(game: Game): boolean;

type Choice = {
    readonly type: "go" | "rest" | "take" | "leave";
} | {
    readonly type: "buy";
    readonly weapon: WeaponType;
} | {
    readonly type: "raise";
    readonly attribute: Attribute;
};
declare function choicesOf(game: Game): Choice[];

type Policy = "reckless" | "steady";
declare function policyChoice(game: Game, policy: Policy): Choice;

export { type Attribute as A, type Choice as C, type Dice as D, type Encounter as E, type Game as G, type Policy as P, type Rules as R, type WeaponType as W, type Weapon as a, type Character as b, type Challenge as c, ATTRIBUTES as d, type Adventure as e, DEFAULT_RULES as f, type RulesProblem as g, WEAPON_TYPES as h, checkRules as i, choicesOf as j, isOver as k, policyChoice as p, startGame as s };
