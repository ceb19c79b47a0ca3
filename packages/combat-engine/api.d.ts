// @pelikone/combat-engine
// Exports ATTACK_RESULTS, ATTRIBUTES, Adventure, AttackEffect, AttackResult, Attribute, Challenge,
// Character, Choice, DEFAULT_RULES, Dice, Encounter, EventSink, Game, GameEvent, GameProblem, MAX_ATTRIBUTE,
// Policy, Rules, RulesProblem, Side, Throw, WEAPON_TYPES, Weapon, WeaponType, advance, attackEffect,
// attributeBonus, challengeChance, checkGame, checkRules, choicesOf, isOver, nextBonusScore, play,
// policyChoice, rollHero, rollHitDice, startGame, weaponDamage, weaponPrice.

/** The rows of the attack table, from a roll of 1 or less to one of 12 or more. */
declare const ATTACK_RESULTS: readonly [
    "backfire",
    "jam",
    "selfHit",
    "badMiss",
    "miss",
    "nearMiss",
    "scratch",
    "hit",
    "goodHit",
    "excellentHit",
    "criticalHit",
    "instantKill"
];

/** The four attributes, in the order of the file and the menu. */
declare const ATTRIBUTES: readonly [
    "beef",
    "brains",
    "hammer",
    "coruba"
];

/** What a game is played from. The engine never changes it. */
interface Adventure {
    hero: Character;
    encounters: readonly Encounter[];
}

/**
 * What a row does. It has one effect and at most one victim, which the solvers rely on. A wound to the defender adds
 * Beef and the weapon, and a modifier goes to the defender's next attack roll.
 */
type AttackEffect = {
    readonly type: "wound";
    readonly victim: "attacker" | "defender";
    readonly dice: Throw;
} | {
    readonly type: "kill";
    readonly victim: "attacker" | "defender";
} | {
    readonly type: "modify";
    readonly amount: number;
} | {
    readonly type: "jam" | "none";
};

type AttackResult = (typeof ATTACK_RESULTS)[number];

type Attribute = (typeof ATTRIBUTES)[number];

/** A test of one attribute: each failed roll costs `damage`, and success gives `xp` and `cash`. */
interface Challenge {
    name: string;
    description: string;
    attribute: Attribute;
    level: number;
    damage: number;
    xp: number;
    cash: number;
}

/** A hero or an opponent. An opponent's `xp` and `cash` are the reward for beating it. */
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

/** A decision: go, rest or buy in camp; take or leave the loot; raise an attribute. */
type Choice = {
    readonly type: "go" | "rest" | "take" | "leave";
} | {
    readonly type: "buy";
    readonly weapon: WeaponType;
} | {
    readonly type: "raise";
    readonly attribute: Attribute;
};

/** The settings in force unless others are given. */
declare const DEFAULT_RULES: Rules;

/** Any source of die rolls. */
interface Dice {
    /** A whole number from 1 to `sides`. */
    roll(sides: number): number;
}

/** A battle and then a challenge. */
interface Encounter {
    opponent: Character;
    challenge: Challenge;
}

/** Receives each event as it happens. */
type EventSink = (event: GameEvent) => void;

/** A game between decisions, as plain data. */
interface Game {
    readonly adventure: Adventure;
    readonly rules: Rules;
    /** The decision that is pending, or how the game ended. */
    phase: "camp" | "loot" | "attribute" | "won" | "lost";
    /** The encounter in progress, from 0; after a win, their number. */
    encounter: number;
    /** The part of it that was entered last: where the hero advanced, or died. */
    stage: "camp" | "battle" | "challenge";
    restsLeft: number;
    hero: Character;
}

/** What happened, as plain data. `encounter` counts from 0, and `hp` and `maxHp` are the hero's afterwards. */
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
    /** null when it has none, or it has jammed. */
    weapon: Weapon | null;
    roll: number;
    result: AttackResult;
    /** null for a result that rolls no damage. */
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

/** A field of a stored game that is wrong alone, or beside the others. `path` is like "hero.hp". */
interface GameProblem {
    code: "bad-value" | "impossible";
    path: string;
    message: string;
}

/** Advancement raises an attribute no higher than this. */
declare const MAX_ATTRIBUTE = 28;

/** A simple way to play: "reckless" goes straight on; "steady" rests, then buys the best that it can. */
type Policy = "reckless" | "steady";

/** The numbers of the rules that can be changed. */
interface Rules {
    readonly challengeDie: number;
    readonly xpPerLevel: number;
    readonly attributeGain: number;
    readonly restsPerCamp: number;
}

/** A setting that cannot be used. `setting` is empty when the whole value is wrong. */
interface RulesProblem {
    code: "not-an-object" | "unknown-setting" | "bad-value";
    setting: string;
    message: string;
}

/** One of the two in a battle. */
type Side = "hero" | "opponent";

/** A chance step, described rather than rolled. The bonus and the minimum apply to each die. */
interface Throw {
    readonly count: number;
    readonly sides: number;
    readonly bonus: number;
    readonly minimum: number;
}

/** The kinds of weapon, from worst to best. */
declare const WEAPON_TYPES: readonly [
    "none",
    "wimpy",
    "normal",
    "beefy",
    "mega"
];

/** A bought weapon has an empty description. */
interface Weapon {
    readonly type: WeaponType;
    readonly description: string;
}

type WeaponType = (typeof WEAPON_TYPES)[number];

/** Does a choice and rolls on to the next decision, changing `game` in place. An illegal choice throws. */
declare function advance(game: Game, choice: Choice, dice: Dice, emit?: EventSink): void;

/** What a result of the attack table does. An unknown result throws. */
declare function attackEffect(result: AttackResult): AttackEffect;

/** The bonus of an attribute score, from -4 to +4. A score that is not a whole number from 0 throws. */
declare function attributeBonus(score: number): number;

/** The chance that one roll overcomes the challenge; 0 if it is impassable. */
declare function challengeChance(hero: Character, challenge: Challenge, rules: Rules): number;

/** Checks a game that was stored, as JSON for example. One that passes can be played to its end. */
declare function checkGame(given: unknown): {
    ok: true;
    game: Game;
} | {
    ok: false;
    errors: GameProblem[];
};

/** Checks settings from outside, and fills in the defaults. */
declare function checkRules(given: unknown): {
    ok: true;
    rules: Rules;
} | {
    ok: false;
    errors: RulesProblem[];
};

/** Everything that the player may do now; nothing once the game is over. */
declare function choicesOf(game: Game): Choice[];

/** Whether the game has been won or lost. */
declare function isOver(game: Game): boolean;

/** The lowest score whose bonus is one higher than this score's; undefined at +4. */
declare function nextBonusScore(score: number): number | undefined;

/** `advance` on a copy: gives the next game and what happened, and leaves `game` as it was. */
declare function play(game: Game, choice: Choice, dice: Dice): {
    game: Game;
    events: GameEvent[];
};

/** What a policy does now. It throws once the game is over. */
declare function policyChoice(game: Game, policy: Policy): Choice;

/** An unarmed hero of level 1, whose attributes are d20 + d8. `pickName` may use the same dice. */
declare function rollHero(dice: Dice, pickName: () => string): Character;

/** One of the six kinds of hit dice, from 1d20 to 6d4. */
declare function rollHitDice(dice: Dice): Character["hitDice"];

/** A new game at its first camp. Bad settings throw a RangeError. */
declare function startGame(adventure: Adventure, settings?: Partial<Rules>): Game;

/** What a weapon adds to a hit. More damage is what makes a weapon better. An unknown type throws. */
declare function weaponDamage(type: WeaponType): number;

/** What a weapon costs in camp. An unknown type throws. */
declare function weaponPrice(type: WeaponType): number;


// @pelikone/combat-engine/odds
// Exports BestPlayOptions, Budget, Causes, DEFAULT_BUDGET, Danger, EncounterOdds, EstimatedOdds,
// GAMES_PER_BLOCK, Odds, Plan, Solved, Tally, VariantSolver, choiceOdds, estimateOdds, exactOdds,
// mergeTallies, planBestPlay, plannedChoice, simulateBlock, variantSolver.

/** A budget, and a way to need far less of it. */
interface BestPlayOptions extends Partial<Budget> {
    /** Raises attributes as steady does, and weighs only the rest. The chances are then a lower bound for the best. */
    readonly raisesSteadily?: boolean | undefined;
}

/** How much the solver may use before it gives up. */
interface Budget {
    /** Steps of about one multiply and add each. */
    readonly work: number;
    /** Bytes of tables and states held at one time. */
    readonly memory: number;
    /** Called now and then with the share of the work that is used up, from 0 to 1. */
    readonly progress?: ((share: number) => void) | undefined;
}

/** Chances of dying, by the cause. */
interface Causes {
    /** The opponent's Instant Kill, and the hero's own Critical Backfire. */
    instantKill: number;
    backfire: number;
    /** Running out of hit points, anywhere but in a challenge. */
    wounds: number;
    challenge: number;
}

/** Seven thousand million steps and 256 MiB. */
declare const DEFAULT_BUDGET: Budget;

/** Who comes to one battle or challenge, and what kills them there. The chances are shares of all games. */
interface Danger {
    reach: number;
    causes: Causes;
    /** The level and the cash with which heroes arrive; null if nobody does. */
    meanLevel: number | null;
    meanCash: number | null;
}

/** One encounter's share of the outcomes. The chances are unconditional. */
interface EncounterOdds {
    reach: number;
    dieInBattle: number;
    /** An impassable challenge counts here. */
    dieInChallenge: number;
    /** The hit points of those who leave it alive, after any advancement; null if nobody does. */
    meanHp: number | null;
}

/** Odds from simulated games, with a 95% interval for each figure. */
interface EstimatedOdds extends Odds {
    games: number;
    winInterval: Interval;
    encounters: (EncounterOdds & {
        intervals: Record<"reach" | "dieInBattle" | "dieInChallenge", Interval> & {
            meanHp: Interval | null;
        };
    })[];
}

/** The most games in one block. Give each block its own stream of dice, and any threads can share them out. */
declare const GAMES_PER_BLOCK = 8192;

/** How a game ends. The chance of winning and all the deaths sum to 1. */
interface Odds {
    method: "exact" | "simulation";
    winProbability: number;
    encounters: EncounterOdds[];
}

/** Best play from one game onwards. Its contents are private; it can be posted to a worker thread. */
interface Plan {
    readonly departuresFromSteady: ReadonlyMap<string, unknown>;
}

/** An exact answer, or word that it would have cost too much. */
type Solved<Answer> = ({
    ok: true;
} & Answer) | {
    ok: false;
    code: "over-budget";
    message: string;
};

/** Counts from simulated games, by encounter. They are whole numbers, so the order of merging cannot matter. */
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

/** Solves games that differ a little from one that it has solved. */
interface VariantSolver {
    readonly winProbability: number;
    /** The exact chance of winning another game, within 1e-9. The more it shares with the first, the quicker. */
    solve(variant: Game): Solved<{
        winProbability: number;
    }>;
}

/** The chance of winning after each of `choicesOf(game)`, with best play from there. */
declare function choiceOdds(game: Game, budget?: BestPlayOptions): Solved<{
    choices: {
        choice: Choice;
        winProbability: number;
    }[];
}>;

/** Turns the counts of simulated games into odds. */
declare function estimateOdds({ games, wins, encounters }: Tally): EstimatedOdds;

/**
 * The exact chances, within 1e-9, of how this game ends under a policy, and for each encounter why heroes die there.
 * A game that is already lost throws.
 */
declare function exactOdds(game: Game, policy?: Policy | "best", budget?: BestPlayOptions): Solved<{
    odds: Odds;
    dangers: Record<"battle" | "challenge", Danger>[];
}>;

/** The counts of two tallies of one adventure, together. */
declare function mergeTallies(first: Tally, second: Tally): Tally;

/** Solves every decision that best play can meet from this game on. */
declare function planBestPlay(game: Game, budget?: BestPlayOptions): Solved<{
    plan: Plan;
}>;

/** The best choice in a game that has followed the plan; in any other, steady's. */
declare function plannedChoice(game: Game, plan: Plan): Choice;

/** Plays one block of games from `start` through the real engine. */
declare function simulateBlock(start: Game, policy: Policy | Plan, dice: Dice, games?: number): Tally;

/** Solves a game under a simple policy, and keeps its tables for its variants. */
declare function variantSolver(game: Game, policy: Policy, budget?: Partial<Budget>): Solved<{
    solver: VariantSolver;
}>;

type Interval = [
    low: number,
    high: number
];


// @pelikone/combat-engine/story
// Exports Argument, Battle, BestSoFar, Change, Comparison, Crossroads, ENDLESS_AFTER, Effect,
// EstimatedStoryOdds, Expression, Fact, Happening, Head, Hero, Multiplier, Operator, Option, OwnHappening,
// OwnRules, OwnState, Pack, Parameter, PlanOptions, Price, Reach, Resolved, RollSide, Route, Scene, SceneOdds,
// Shown, Source, Stat, Step, Story, StoryAttackResult, StoryChance, StoryChoice, StoryChoiceOdds, StoryEvent,
// StoryGame, StoryHero, StoryOdds, StoryPlan, StoryResolver, StoryRules, StorySampler, StorySolved,
// StorySurvey, StoryTally, StoryTrial, StoryVariants, SureCondition, Table, Term, Tip, VariantChance, Verdict,
// Ware, Witness, advanceStory, bestRoute, checkStoryGame, checkStoryRules, estimateStoryOdds, judgeChoices,
// mergeStoryTallies, objectionTo, planStory, reachOf, simulateStory, startStory, startingValues,
// stopAsEndless, storyAttackEffect, storyAttackResults, storyChance, storyChoices, storyOdds,
// storyPolicyChoice, storyResolver, storyVariants, surveyStory, unmetTerms, valueIn, valuesShown, waresLeft.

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

/** A battle at the hero's turn. `modifier` is pending for the hero's next attack. */
interface Battle {
    opponentHp: number;
    modifier: number;
    heroJammed: boolean;
    opponentJammed: boolean;
}

/** The best play that has been found so far. A learnt one has the rough share of its games that enter each scene. */
interface BestSoFar extends StoryChance {
    reach?: number[];
}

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

/** One decision of a story, and what the guide says there. */
interface Crossroads {
    scene: number;
    step: number;
    phase: "choice" | "camp" | "attribute" | "battle" | "offer" | "build" | "leave";
    /** Which of its step's decisions of that phase it is. */
    nth: number;
    isInCall: boolean;
    /** A first visit on the main route, a return to it, or one of a few readers' decisions. One in a call is "called" unless it is rare. */
    part: "route" | "return" | "called" | "rare";
    /** How often the guide's reader comes here in a game, and best play's mean chance from there, if best play is solved and comes here. */
    visits: number;
    winProbability: number | null;
    choices: StoryChoice[];
    /** By choice. */
    canClose: boolean[];
    facts: Fact[];
    /** The first that applies is followed. Where none does, the reader picks at random. */
    rules: Tip[];
    /** How many of the first rules are the standing advice on `anytime` choices. */
    standing: number;
    /** Where the route comes to the decision several times: the indexes of the rules that apply this time. */
    usual?: number[];
    /** The share of the visits in which the advice loses nothing, and what it loses of a game's chance. */
    agreement: number;
    loss: number;
    /** What matters here, and is hidden from the reader. */
    unknown: string[];
}

/** A game is stopped as endless after this many automatic decisions, or steps with no decision beyond those of the whole story. */
declare const ENDLESS_AFTER = 100000;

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

/** Odds from simulated games, with 95% intervals. A hero who was never picked is left out. */
interface EstimatedStoryOdds extends StoryOdds {
    games: number;
    winInterval: Interval;
    scenes: (SceneOdds & {
        intervals: Record<"reach" | "die", Interval>;
    })[];
}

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

/**
 * Something that advice may depend on. For "offer" it is whether the choice with the index `name` is open, and for "lack" by how
 * much a stat is below its maximum.
 */
interface Fact {
    name: string;
    kind: Multiplier["kind"] | "offer" | "lack";
    /** For a codeword, which the screen does not show: it is held by those who have been at one of these. */
    sources?: Source[];
}

/** What happened, without its place. The `values` of a paragraph or a label are those of its names in braces, in order. */
type Happening = {
    type: "began";
    hero: number;
} | {
    type: "prose";
    values?: Shown[] | undefined;
} | {
    type: "entered";
    inCall?: boolean | undefined;
} | {
    type: "fightBegan" | "fleeing" | "challengeBegan" | "brokeCamp";
} | {
    type: "chose";
    option: number;
    values?: Shown[] | undefined;
} | {
    type: "attacked";
    attacker: Side;
    roll: number;
    bonus: number;
    result: StoryAttackResult;
    damage: number;
    opponentHp: number;
} | {
    type: "fightEnded";
    outcome: "won" | "lost" | "fled";
} | {
    type: "rolled";
    roll: number;
    bonus: number;
    overcome: boolean;
} | {
    type: "impassable";
    bestTotal: number;
} | {
    type: "gained";
    healed: number;
    xp: number;
    cash: number;
    potions: number;
    weapon: WeaponType | null;
    items: string[];
    isCapped?: boolean | undefined;
} | {
    type: "hurt";
    amount: number;
} | {
    type: "drank" | "camped";
    healed: number;
} | {
    type: "bought";
    weapon: WeaponType | null;
    price: number;
} | {
    type: "advanced";
    level: number;
    gain: number;
} | {
    type: "raised";
    attribute: Attribute;
    score: number;
} | OwnHappening;

/** The values that one row or column is for. An open end is absent. */
interface Head {
    lowest?: number;
    highest?: number;
}

/** A hero on the way. */
interface Hero extends StoryHero {
    maxHp: number;
    level: number;
    xp: number;
}

/** Something that multiplies a story's states: how many values sample games gave it, and the last step that reads it. */
interface Multiplier {
    name: string;
    kind: "hero" | "stat" | "initial" | "item" | "visited" | "once" | "pack" | "local" | "kept" | "bought";
    values: number;
    readAt: {
        scene: number;
        step: number;
    };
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

/** What the story's own rules make happen. Hidden stats and codewords have no events. */
type OwnHappening = {
    type: "threw";
    roll: RollSide;
    against: RollSide | null;
    comparison?: Comparison | undefined;
} | {
    type: "determined";
    stat: string;
    value: number;
} | {
    type: "changed";
    stat: string;
    by: number;
    value: number;
    max?: number | undefined;
    isCapped?: boolean | undefined;
    /** If it is a stat's initial value, or a number that a rule was given. */
    of?: "initial" | "local" | undefined;
} | {
    type: "called";
    rule: number;
    values: Shown[];
} | {
    type: "dropped";
    item: string;
    quantity?: number | undefined;
} | {
    type: "took" | "left";
    item: string;
} | {
    type: "wentOn";
};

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

/** The state of a story's own rules. It is replaced, never changed. */
interface OwnState {
    /** Starting values that replace those of the story, by name. For an item of a `choose`, 1 includes it and 0 leaves it out. */
    fixed: Readonly<Record<string, number>>;
    /** The present and the starting values, in the order of the story's stats. They are empty until the game begins. */
    stats: number[];
    initial: number[];
    codewords: string[];
    /** How many there are of each pack's items, and what is taken, let or bought in the step in progress. What is 0 is absent. */
    counts: Record<string, number>;
    working: Record<string, number>;
    /** Which of its step's decisions is pending, if the step has several of that phase. */
    nth?: number | undefined;
    /** Of the scenes that a condition asks about: those that have been entered, and those entered more than once. */
    visited: number[];
    revisited: number[];
    /** The `once` choices that are used up. */
    taken: string[];
    /** The steps whose calls are open, the outermost first. */
    calls: {
        scene: number;
        step: number;
        nth?: number | undefined;
    }[];
    /** Why a game is lost with no ending and no death. */
    fate?: "stuck" | "endless" | undefined;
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

/** How to plan. With a `goal`, reaching that scene is the win, and with an `ending` only that one is. */
interface PlanOptions extends Partial<Budget> {
    goal?: number | undefined;
    ending?: {
        scene: number;
        fate: "win" | "lose";
    } | undefined;
    /** To count one by one the items that only fill a place, as a guide needs. */
    tellsApart?: boolean | undefined;
    /**
     * What will do: the value of every state, as `judgeChoices` needs; an exact figure; the best that the budget allows; or a good
     * player soon. It is "best" if there is an `onRange`, and otherwise "exact".
     */
    need?: Need | undefined;
    /** Hears of each answer on the way, and between which figures best play then wins. */
    onRange?: ((lower: number, upper: number, found: BestSoFar) => void) | undefined;
}

/** A price. It is in one of the author's stats, in a hero's cash, or in an item. */
interface Price {
    type: "pay";
    stat: string;
    amount: number;
    isItem?: boolean;
}

/** What some play reaches in each scene. In a very large story it may hold more than that, but never less. */
interface Reach {
    /** How many of the scene's steps are reached; 0 if the scene is not. In a scene with blocks, up to the last that is. */
    steps: number;
    /** For each of its choices: whether it can be taken, and the most cash that any hero brings to it. */
    taken: boolean[];
    mostCash: number;
}

/** Under best play there is mostly a `plan`, and it is all that there is where its odds can only be simulated. */
type Resolved = StorySolved<{
    odds: StoryOdds;
    plan?: StoryPlan;
} | {
    odds?: never;
    plan: StoryPlan;
}>;

/** One side of a roll. `stats` are what is added to its dice, with "" for a number whose name is not shown. `total` is null if it would tell nothing. */
interface RollSide {
    dice: {
        sides: number;
        face: number;
    }[];
    stats: {
        name: string;
        value: number;
    }[];
    total: number | null;
}

/** A guide in the order of play, with the chance of a reader who follows it. */
interface Route {
    hero: number;
    guideWinProbability: number;
    guideMethod: "exact" | "simulation";
    route: Crossroads[];
}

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

/** One scene's share of all games. A mean is null where nobody is counted, and in a story with no hero. */
interface SceneOdds {
    scene: string;
    /** The chance of entering it at least once. */
    reach: number;
    /** How `reach` was found, if not as the other figures were. On a long loop the solver gives only an upper bound. */
    reachMethod?: "upper-bound" | "simulation";
    /** How often a game enters it, on average; null if some games do so for ever. */
    visits?: number | null;
    /** An impassable challenge counts here; an ending with `@lose` does not. */
    die: number;
    /**
     * The chance of losing by what happens here or in a call from here: a death, a stat that runs out, a way into a losing ending,
     * or no open choice. Every loss is charged to one scene.
     */
    fatal: number;
    /** The chance of coming to its choices with none open. */
    stuck?: number;
    /** The hit points of those who leave it alive, or end the story in it. */
    meanHp: number | null;
    /** `die`, by its cause. A simulation has none of these three. */
    causes?: Causes;
    /** The level and the cash with which heroes arrive. */
    meanLevel?: number | null;
    meanCash?: number | null;
}

/** What a name in braces stands for. */
type Shown = number | string;

/** Where a reader comes by a codeword: in a scene, or by one of its choices. */
interface Source {
    scene: number;
    option?: number;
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

/** The result of an attack in a story. The last three replace the deadly rows, unless `deadly` is set. */
type StoryAttackResult = AttackResult | "mightyHit" | "fumble" | "mildBackfire";

/** The chance of winning. Where it is not exact, it is that of the best play that was found, and none wins more than `upperBound`. */
interface StoryChance {
    winProbability: number;
    upperBound: number;
    method: "exact" | "lower-bound" | "simulation";
    /** Of a simulation: its games, and a 95% interval. */
    games?: number;
    winInterval?: Interval;
}

/** A decision. `index` counts from 0: among the story's heroes, or the options of the scene and then the `anytime` ones. */
type StoryChoice = {
    readonly type: "hero" | "choose";
    readonly index: number;
} | {
    readonly type: "attack" | "drink" | "flee" | "go" | "buyPotion";
} | {
    readonly type: "take" | "leave";
    readonly item: string;
} | {
    readonly type: "buy";
    readonly weapon: WeaponType;
} | {
    readonly type: "raise";
    readonly attribute: Attribute;
};

/** A choice, and the chance of winning after it. With `games` that is an estimate, for the best play that was found. */
interface StoryChoiceOdds {
    choice: StoryChoice;
    winProbability: number;
    games?: number;
    /** True for the one that the plan advises. */
    isBest?: boolean;
}

/** What happened, at which step, and the hero's hit points afterwards. A purchase with no `weapon` is a potion. */
type StoryEvent = Happening & {
    scene: number;
    step: number;
    hp: number;
    maxHp: number;
};

/** A story's game between decisions, as plain data. */
interface StoryGame {
    readonly story: Story;
    readonly rules: StoryRules;
    /** The decision that is pending, or how the game ended. */
    phase: "hero" | "choice" | "camp" | "battle" | "attribute" | "offer" | "build" | "leave" | "won" | "lost";
    /** The step in progress, as indexes. */
    scene: number;
    step: number;
    /** Until one is picked, the story's first. In a story with no hero, it only holds the items. */
    hero: Hero;
    battle: Battle | null;
    own: OwnState;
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

/** How a story ends. The endings, the deaths, `stuck` and `endless` sum to 1. */
interface StoryOdds {
    /** "lower-bound" is exact for a plan that may be short of best play, which wins at most `upperBound`. */
    method: "exact" | "lower-bound" | "simulation";
    winProbability: number;
    upperBound?: number;
    stuck?: number;
    endless?: number;
    /** The words of prose that a game shows, and the choices that it takes from lists; null if some games never end. */
    meanWords?: number | null;
    meanChoices?: number | null;
    /** The chance of each hero, once picked. */
    heroes: {
        hero: string;
        winProbability: number;
    }[];
    /** With a goal, a `@win` is not the win, and `isOtherWin`. */
    endings: {
        scene: string;
        win: boolean;
        isOtherWin?: boolean;
        probability: number;
    }[];
    scenes: SceneOdds[];
}

/** Best play in one story under one set of rules. It remembers what it has solved. */
interface StoryPlan {
    /** From the game that it was made for. An estimate is made when it is first read. */
    readonly chance: StoryChance;
    /** The proved limit of that, unless the plan is exact. */
    readonly limit: number | undefined;
    /** The chance of winning after each of `storyChoices(game)`. A game that left the plan may cost a new solve. */
    choiceOdds(game: StoryGame): Solved<{
        choices: StoryChoiceOdds[];
    }>;
    /** The plan's choice: the first of the best that does not put off the end for ever. */
    choose(game: StoryGame): Solved<{
        choice: StoryChoice;
    }>;
    /** Of a plan for a new game: the items that it had in every win of some games. No win needs any other. */
    itemsOfWins(): Solved<{
        items: string[];
    }>;
}

/** Gives the odds of a new game, as `storyOdds` does. */
type StoryResolver = (start: StoryGame, options?: PlanOptions) => Resolved;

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

/**
 * Plays the games with the numbers `from` up to `to`, in the first version and in those of the others that are named by `which`.
 * One whose edit changes the shape of the story cannot be played so, and has no figures. `work` is what it took, in the solver's steps.
 */
type StorySampler = (which: readonly number[], from: number, to: number) => {
    wins: number;
    work: number;
    changes: (Comparison["changes"][number] | undefined)[];
};

/** An answer, or word that it would have cost too much, with the largest multipliers first. */
type StorySolved<Answer> = ({
    ok: true;
} & Answer) | {
    ok: false;
    code: "over-budget";
    message: string;
    multipliers?: Multiplier[];
};

/** All that is proved of a story. A very large one may have more faults than are found. */
interface StorySurvey {
    scenes: Reach[];
    /** By scene, whether each step is reached. */
    reached: boolean[][];
    /** For each `anytime` choice, whether it can be taken. */
    anytime: boolean[];
    sure: SureCondition[];
    stuck: Witness[];
    endless: Witness[];
    /** `round` are the choices that can be made again and again. */
    freeLoops: (Witness & {
        stat: string;
        round: Witness["way"];
    })[];
}

/** Counts from simulated games. They are whole numbers, so the order of merging cannot matter. */
interface StoryTally {
    /** A story with no hero has one entry. */
    heroes: {
        games: number;
        wins: number;
    }[];
    scenes: {
        deaths: number;
        /** The times that a hero left it alive or ended the story in it, and the hit points then. */
        survivors: number;
        hpSum: number;
        /** The games that entered it, and all their visits. */
        reached: number;
        visits: number;
        /** The games that ended in it so. */
        win: number;
        lose: number;
        goal: number;
        stuck: number;
        /** The losses that are charged to it. */
        fatal: number;
    }[];
    totals: {
        endless: number;
        words: number;
        choices: number;
    };
}

/** How games are simulated. A plan has its own goal. */
interface StoryTrial {
    /** The scene whose reaching counts as the win. */
    goal?: number | undefined;
}

/** Versions of one story that differ from it in a few numbers. Each game is read as it comes, so one story may be edited between them. */
interface StoryVariants extends StoryChance {
    /** Whether every state was solved. If not, `solveEach` has no chance to give. */
    readonly isListed: boolean;
    /** Of a story that is not listed, under best play: the best play that was found. */
    readonly plan: StoryPlan | undefined;
    /**
     * Solves each far more quickly than the first. With `mayBound`, best play of a large story gets lower bounds where exact
     * chances would take many solves. With `mayLeave`, the versions of a large story that need a whole solve each get no chance.
     * Nor do those that are past the budget. `progress` hears how many are done.
     */
    solveEach(games: Iterable<StoryGame>, options?: {
        mayBound?: boolean;
        mayLeave?: boolean;
        progress?: ((done: number) => void) | undefined;
    }): StorySolved<{
        chances: (VariantChance | undefined)[];
    }>;
    /** Plays them instead, against a `first` one. Under best play it is the same strong player who plays them all. */
    sampler(first: StoryGame, games: Iterable<StoryGame>): StorySampler;
}

/** A condition that no play finds otherwise. A choice's has its `option`, and `index` among its conditions. */
interface SureCondition {
    scene: number | "anytime";
    step: number;
    option?: number;
    index?: number;
    value: boolean;
}

interface Table {
    name: string;
    /** What the author wrote above the rows' heads, such as "Roll \\ Lead". */
    corner?: string;
    rows: Head[];
    columns: Head[];
    cells: number[][];
}

/** A bound on the fact with this index. */
interface Term {
    fact: number;
    isAtMost: boolean;
    value: number;
}

/** It applies where its choice is open and all its terms hold. */
interface Tip {
    choice: number;
    terms: Term[];
}

/** The chance of winning one version of a story. A lower bound is exact for a player who learns of the change on meeting it. */
interface VariantChance {
    winProbability: number;
    isLowerBound: boolean;
}

/** What best play thinks of one of a scene's choices, over the heroes who come to it that way. */
interface Verdict {
    scene: number;
    /** The `anytime` choices count on from the scene's own. */
    option: number;
    /** Whether some hero can do no better. */
    everBest: boolean;
    /** Whether another choice is ever open beside it. */
    hadRival: boolean;
    /** The most by which it differs from another open choice. */
    stakes: number;
    /** The highest chance of winning that anyone has after it, and after any choice beside it. */
    bestAfter: number;
    bestBefore: number;
}

/** One kind of thing in an `@offer`. The price is that of one. */
interface Ware {
    item: string;
    quantity: number;
    price?: Price;
}

/** A step that some play comes to, and the choices that lead there if the dice allow. */
interface Witness {
    scene: number;
    step: number;
    way: {
        scene: number;
        option: number;
    }[];
}

/**
 * Does a choice and plays on to the next decision, changing `game` in place. A decision with one option is not
 * stopped at, unless it is a scene's list of choices or an offer. An illegal choice throws.
 */
declare function advanceStory(game: StoryGame, choice: StoryChoice, dice: Dice, emit?: (event: StoryEvent) => void): void;

/** Writes a plan as a guide for a new game. It has every decision with several choices that its reader can meet. */
declare function bestRoute(start: StoryGame, plan: StoryPlan, budget?: Partial<Budget>): StorySolved<Route & {
    winProbability: number;
}>;

/** Checks the stored fields of a game, all but `story`, against a sound story. One that passes can be played to its end. */
declare function checkStoryGame(story: Story, given: unknown): {
    ok: true;
    game: StoryGame;
} | {
    ok: false;
    errors: GameProblem[];
};

/** Checks settings from outside, and fills in the rest from `base` and then from the defaults. */
declare function checkStoryRules(given: unknown, base?: Partial<StoryRules>): {
    ok: true;
    rules: StoryRules;
} | {
    ok: false;
    errors: RulesProblem[];
};

/** Turns the counts of simulated games into odds. `goal` is the one that they were played for. */
declare function estimateStoryOdds(story: Story, { heroes, scenes, totals }: StoryTally, goal?: number): EstimatedStoryOdds;

/**
 * What best play thinks of the scenes' choices, for every hero who comes to them by steady play or by best play. With
 * `isHasty` it is quicker, and the figures of a choice that is sometimes best are only lower bounds.
 */
declare function judgeChoices(start: StoryGame, plan: StoryPlan, options?: Partial<Budget> & {
    isHasty?: boolean;
}): StorySolved<{
    verdicts: Verdict[];
}>;

/** The counts of two tallies of one story, together. */
declare function mergeStoryTallies(first: StoryTally, second: StoryTally): StoryTally;

/** Why these starting values cannot be had, if they cannot. */
declare function objectionTo(fixed: Readonly<Record<string, number>>, story: Story): string | undefined;

/** Solves best play from this game on. */
declare function planStory(start: StoryGame, options?: PlanOptions): StorySolved<{
    plan: StoryPlan;
}>;

/** For each scene, what any play of a new game can reach. Whatever is missing from it is proved out of reach. */
declare function reachOf(start: StoryGame): Reach[];

/** Plays one block of new games through the real engine. */
declare function simulateStory(start: StoryGame, policy: Policy | StoryPlan, dice: Dice, games?: number, { goal }?: StoryTrial): StoryTally;

/**
 * A new game, at the choice of a hero even if the story has only one, or none. `settings` go over the story's own,
 * `scene` is where play starts, and `fixed` gives stats their starting values by name. Bad ones throw a RangeError.
 */
declare function startStory(story: Story, settings?: Partial<StoryRules>, scene?: number, fixed?: Readonly<Record<string, number>>): StoryGame;

/** The values that one of a story's stats can start with, from the lowest, and the chance of each. Heroes count alike. */
declare function startingValues(start: StoryGame, stat: string, budget?: Partial<Budget>): StorySolved<{
    values: {
        value: number;
        chance: number;
    }[];
}>;

/** Ends a game as one that would never end. */
declare function stopAsEndless(game: StoryGame): void;

/** What a result does. An unknown result throws. */
declare function storyAttackEffect(result: StoryAttackResult): AttackEffect;

/** The result of each attack total, from 1 or less to 12 or more. */
declare function storyAttackResults(rules: StoryRules): StoryAttackResult[];

/** The chance of winning a new game, and nothing else. It is exact, unless the options settle for less. */
declare function storyChance(start: StoryGame, policy: Policy | "best", options?: PlanOptions): StorySolved<StoryChance>;

/** Everything that the player may do now; nothing once the game is over. */
declare function storyChoices(game: StoryGame): StoryChoice[];

/**
 * The exact chances, within 1e-9, of how a new game ends under a policy or a plan. A policy's `goal` is the scene whose
 * reaching counts as the win; a plan has its own. A game that has begun throws.
 */
declare function storyOdds(start: StoryGame, policy?: Policy | StoryPlan, options?: Partial<Budget> & {
    goal?: number | undefined;
}): StorySolved<{
    odds: StoryOdds;
}>;

/** What a policy does now. The dice pick among heroes and a scene's open choices. It throws once the game is over. */
declare function storyPolicyChoice(game: StoryGame, policy: Policy, dice: Dice): StoryChoice;

/**
 * For a story that is being written. After an edit of prose or names it solves nothing, and under best play after repeated
 * edits of numbers only what leads to them.
 */
declare function storyResolver(policy: Policy | "best"): StoryResolver;

/**
 * Solves a new game so that versions of it are quick. It may hold twice the budget's memory. With `changesAmounts` that first
 * solve is slower, and versions are quick also where they change a price or a reward by up to a quarter.
 */
declare function storyVariants(start: StoryGame, policy: Policy | "best", options?: PlanOptions & {
    changesAmounts?: boolean;
}): StorySolved<{
    variants: StoryVariants;
}>;

/** Surveys a new game. Nothing is given if the story is too large even for that. One that `isRough` is quicker, and rules out less. */
declare function surveyStory(start: StoryGame, { isRough }?: {
    isRough?: boolean | undefined;
}): StorySurvey | undefined;

/** An option of the list at which a game stands, with only the terms that close it now: none if it is open, or used up. */
declare function unmetTerms(game: StoryGame, option: Option): Option;

/** The value of an expression that has no dice, such as a limit, in a game that has begun. */
declare function valueIn(game: StoryGame, expression: Expression): number;

/** What these names in braces stand for at the pending decision; nothing once the game is over. */
declare function valuesShown(game: StoryGame, names: readonly string[]): Shown[];

/** How many of an item are left in the offer at which a game stands. */
declare function waresLeft({ story, scene, step, own }: StoryGame, item: string): number;

/** What will do: the value of every state, an exact figure, the best that the budget allows, or a good player soon. */
type Need = "listed" | "exact" | "best" | "soon";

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

/** Of some games: how many the first version wins, and for each other, how many more it wins and how many end differently. */
interface Comparison {
    wins: number;
    changes: {
        gain: number;
        differing: number;
    }[];
}
