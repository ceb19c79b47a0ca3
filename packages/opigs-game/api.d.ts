// @pelikone/opigs-game
// Exports AdventureFile, Advisor, AnyChoice, AnyGame, BUILT_IN, BestSoFar, Budget, DEFAULT_BUDGET,
// DataProblem, Entry, Failure, GameFile, HeroSheet, Hint, Language, Line, Listener, MAX_SAVE_BYTES,
// ManuscriptKind, Menu, POLICIES, Passage, PolicyName, Problem, Reply, Session, Sheet, Span, Start, StatSheet,
// StoryFile, carryOver, createAdvisor, directionOf, entryChances, entryHints, findScene, hintText,
// manuscriptKind, menuLines, percent, provisionalText, readGame, resumeSession, spansOf, startSession,
// withGoal, withRules, withStats.

/** An adventure that is ready to be played or solved. `settings` are those that were given beside the file. */
interface AdventureFile {
    kind: "adventure";
    /** Its first comment, or else the hero's name. */
    title: string;
    source: Uint8Array | string;
    adventure: Adventure;
    settings: Partial<Rules>;
    locate: ParsedAdventure["locate"];
}

/** Hints and automatic play for one game, whose session may be resumed any number of times. It keeps what it solves. */
interface Advisor {
    /** The chance of winning after each choice, with best play from there. In a large story it is an estimate, for a strong player. */
    hints(session: Session): Hint[];
    /** What a policy does now. Past the budget, "best" is the strongest play that was found. */
    choose(session: Session, policy: PolicyName): AnyChoice;
}

/** A decision in a game of either kind. */
type AnyChoice = Choice | StoryChoice;

/** A game of either kind, as the engine has it. */
type AnyGame = Game | StoryGame;

/** The games that come with OPIGS. A new one goes last, so that each keeps its index. */
declare const BUILT_IN: readonly {
    readonly name: string;
    readonly about: string;
    readonly text: string;
}[];

/** The best play that has been found so far. A learnt one has the rough share of its games that enter each scene. */
interface BestSoFar extends StoryChance {
    reach?: number[];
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

/** Seven thousand million steps and 256 MiB. */
declare const DEFAULT_BUDGET: Budget;

/** What is wrong with a save or with settings. A syntax error has its place, counted from 1. */
interface DataProblem {
    code: "not-json" | "not-a-save" | "newer-format" | "damaged" | "too-large" | "bad-rules" | "bad-hero" | "bad-stat" | "bad-scene" | "bad-request";
    message: string;
    line?: number;
    column?: number;
}

/** One numbered line of a menu. */
interface Entry {
    /** What may be typed in place of its number; so may its first letters. */
    word: string;
    label: string;
    /** What the label leaves out, such as the bonus that a raise gives. */
    note?: string | undefined;
    /** Why it cannot be chosen now. */
    refusal?: string | undefined;
    /** Whether it keeps its number, but is not shown. It has a refusal. */
    isUnlisted?: boolean;
    /** The decisions that it leads to: one, or for the door of a shop several. Showing, saving and quitting have none. */
    choices: AnyChoice[];
}

type Failure = {
    ok: false;
    errors: DataProblem[];
};

/** A sound file of either kind. */
type GameFile = AdventureFile | StoryFile;

/** The hero as a front end shows it. */
interface HeroSheet extends Record<Attribute, number> {
    name: string;
    hp: number;
    maxHp: number;
    level: number;
    xp: number;
    cash: number;
    weapon: WeaponType;
    /** An adventure's hero has none. */
    potions: number;
    items: string[];
}

/** The chance of winning after a choice. */
interface Hint {
    choice: AnyChoice;
    winProbability: number;
    /** Present if the chance is an estimate: the games that it is from. */
    games?: number;
    /** True for one choice of a menu: the best that goes on towards the end. */
    isBest?: boolean;
}

/** The languages that the game itself speaks. */
type Language = "en" | "fi";

/** A line of narration. It holds the author's text as it was written, so escape it for the medium. */
interface Line {
    /** It may start with spaces, which indent it. */
    text: string;
    tone?: "heading" | "prose" | "good" | "bad" | "mild" | "quiet" | "rule";
    /** For a paragraph of a story that has emphasis, line breaks or pictures: how to show it. */
    spans?: Span[];
    /** For a bar beside the line. */
    health?: {
        hp: number;
        maxHp: number;
    };
    /** The die that the line tells of. */
    die?: {
        sides: number;
        face: number;
    };
    /** The dice of a story's own roll: one list, or one for each side of a contest. */
    dice?: {
        sides: number;
        face: number;
    }[][];
}

/** Hears of a long solve, and of a weaker answer than was asked for. */
interface Listener {
    /** Called now and then, with the share of the work that is done. A solve cannot tell that, and gives none. */
    progress?: ((share?: number) => void) | undefined;
    /** Hears what the best play that has been found of a large story wins, and the limit that has been proved, as they improve. */
    soFar?: ((found: BestSoFar) => void) | undefined;
    notice?: ((message: string) => void) | undefined;
    /** The solver's budget, if it is not the usual one. */
    budget?: Partial<Pick<Budget, "work" | "memory">> | undefined;
}

/** The size of the largest save: 256 MiB. */
declare const MAX_SAVE_BYTES: number;

/** "word" is any zip, and "other-document" is a PDF, an RTF file, or an old or locked Word file. */
type ManuscriptKind = "word" | "other-document" | "twine" | "twee" | "numbered";

/** What the player is asked. Entries are numbered from 0. */
interface Menu {
    /** Shown above the title. */
    lead: Line[];
    /** Empty in a story's battle, whose menu fits on a line. */
    title: string;
    entries: Entry[];
    prompt: string;
    /** English if absent. */
    language?: Language;
}

/** How to play: "reckless" goes straight on, "steady" is a sensible first game, and "best" is optimal. */
declare const POLICIES: readonly [
    "reckless",
    "steady",
    "best"
];

/** What one event comes to, and how many milliseconds a reader needs for it. */
interface Passage {
    lines: Line[];
    pause: number;
}

type PolicyName = (typeof POLICIES)[number];

/** Something wrong in a file, or probably not meant. */
interface Problem extends Place {
    severity: "error" | "warning";
    code: string;
    message: string;
    hint: string;
}

/** What an answer came to. Saving and quitting are for the front end to carry out; `name` is what followed "save". */
interface Reply {
    action: "played" | "asked-again" | "save" | "quit";
    lines: Line[];
    name?: string;
}

/** One game in progress. Read until nothing is left, show the menu, answer it, and again. It can be saved at any moment. */
interface Session {
    /** Tells this game's saves from those of every other. */
    readonly id: string;
    readonly seed: bigint;
    readonly kind: "adventure" | "story";
    /** The language in which the game itself speaks. */
    readonly language: Language;
    /** Whether the player wants hints. It is kept in a save. */
    hints: boolean;
    /** The engine's state. Do not change it. */
    readonly game: AnyGame;
    /** How many events there have been. */
    readonly moment: number;
    /** A story's title and introduction, or an adventure's hero. */
    opening(): Line[];
    /** For a resumed story: what has been read of the scene in progress, to read again. */
    recap(): Line[];
    /** The next passage that has not been read; the last of a game is its summary. */
    read(): Passage | undefined;
    /** undefined once the game is over. */
    menu(): Menu | undefined;
    /** Takes an entry's number, word or first letters, or "help", "show", "undo", "save [NAME]" or "quit". It throws once the game is over. */
    answer(text: string): Reply;
    /**
     * Makes a decision without the menu, as a policy does, and gives what to show of that. An illegal one throws.
     * After 100,000 of them, a story is stopped as endless.
     */
    play(choice: AnyChoice): Line[];
    /** In a story with no hero it holds only the items. */
    hero(): HeroSheet;
    sheet(): Sheet;
    /** How the game ended, as a sentence, or in a few words where it stands. */
    standing(): string;
    /** A new game of the same file, under the same rules and from the same start. A bad id or seed throws. */
    again(start: Pick<Start, "id" | "seed">): Session;
    /** All that has happened, from the stored events, and a summary. */
    replay(): Iterable<Passage>;
    /** Whether the player has made any choice. */
    hasBegun(): boolean;
    /** Whether the story lets a choice be taken back, and one has been made. An adventure never does. */
    canUndo(): boolean;
    /** Takes back the last choice, if that can be done. The dice are as they were, so the same choice goes the same way. */
    undo(): boolean;
    /** Whether the game is still small enough to be saved. */
    fitsSave(): boolean;
    /** The text of a save that the command `opigs` reads too. */
    save(): {
        ok: true;
        text: string;
    } | Failure;
    /** Whether this is the same game as `earlier`, at the same point or further along the same way. */
    continues(earlier: Session): boolean;
}

/** All that a player may see of the game's state. Hidden stats and codewords are not in it. */
interface Sheet {
    /** Absent in a story with no hero, and until one is picked. */
    hero?: HeroSheet;
    /** The opponent, during a story's battle. */
    foe?: {
        name: string;
        hp: number;
        maxHp: number;
    };
    stats: StatSheet[];
    items: string[];
}

/** A piece of a paragraph. A picture's `text` describes it, and a line break's is "\n". */
interface Span {
    text: string;
    isEmphasis?: boolean;
    isStrong?: boolean;
    /** The path of a picture's file, as it is written. */
    picture?: string;
}

/** How a game starts. */
interface Start {
    /** Any text that no other game has, such as a UUID. */
    id: string;
    /** A whole number of up to 100 digits. */
    seed: bigint | number;
    /** For a story: the index of the scene to start from. */
    scene?: number | undefined;
}

/** One of the author's stats that a reader may see. */
interface StatSheet {
    name: string;
    value: number;
    /** Its starting value if it can never rise above that, its present maximum if that moves, or a pack's limit. */
    max?: number;
    /** Whether it also sends play elsewhere at 0, as hit points do. */
    isVital?: boolean;
}

/** A story that is ready to be played or solved. */
interface StoryFile {
    kind: "story";
    title: string;
    source: Uint8Array | string;
    story: Story;
    /** Warnings of lines that may be misread, which a front end should mention before it plays or solves. */
    doubts?: Problem[];
    settings: Partial<StoryRules>;
    /** From `withStats`: starting values that replace those of the story. */
    fixed?: Readonly<Record<string, number>>;
    /** From `withGoal`: the index of the scene whose reaching counts as the win. */
    goal?: number;
    locate: Extract<ParsedStory, {
        ok: true;
    }>["locate"];
}

/** The same game in another edition of its story; undefined unless all that has happened but the prose happens there too. */
declare function carryOver(old: Session, file: StoryFile): Session | undefined;

/** The first call that needs best play solves it, which can take seconds. In a story, reaching a `goal` scene counts as the win. */
declare function createAdvisor(listener?: Listener & {
    goal?: number | undefined;
}): Advisor;

/** The direction of a story's text, for HTML's `dir`. With no language, each paragraph goes by its first letter. */
declare function directionOf(language: string | undefined): "ltr" | "rtl" | "auto";

/** The best chance that each entry leads to; undefined where it has none. */
declare const entryChances: (menu: Menu, hints: readonly Hint[]) => (number | undefined)[];

/** The hint of the best choice that each entry leads to; undefined where it has none. */
declare function entryHints({ entries }: Menu, hints: readonly Hint[]): (Hint | undefined)[];

/** The index of the scene that has this name, in any letter case and spacing. */
declare function findScene({ story }: Pick<StoryFile, "story">, name: string): number | undefined;

/** A hint's chance as a percentage. An estimate is called one, in the menu's language. */
declare const hintText: ({ winProbability, games }: Hint, menu?: Pick<Menu, "language">, decimals?: number) => string;

/** What kind of manuscript a file is, if it looks like one. Ask only of a file that is no sound game. */
declare function manuscriptKind(source: Uint8Array | string): ManuscriptKind | undefined;

/** A menu as text, without its prompt. `notes: false` keeps an adventure's to the assignment's very words. */
declare function menuLines(menu: Menu, { hints, notes }?: {
    hints?: readonly Hint[];
    notes?: boolean;
}): Line[];

/** A chance as a percentage. Only the impossible is 0%, and only the certain 100%. */
declare function percent(chance: number, decimals?: number): string;

declare const provisionalText: (todos: number) => string;

/** Reads a story or an adventure, and tells them apart by content. `isStored` is as for `parseStory`. */
declare function readGame(source: Uint8Array | string, { isStored }?: {
    isStored?: boolean;
}): {
    ok: true;
    file: GameFile;
} | {
    ok: false;
    errors: Problem[];
};

/** Opens a save of either kind. */
declare function resumeSession(input: Uint8Array | string): {
    ok: true;
    session: Session;
} | Failure;

/** A paragraph in pieces; undefined if it is to be shown just as it is written. */
declare function spansOf(text: string): Span[] | undefined;

/** A new game. The same file, seed and answers always give the same game. A bad `start` throws. */
declare function startSession(file: GameFile, start: Start): Session;

/** The story with reaching this scene as its only win, for the odds and all that is built on them. Play is not changed. */
declare function withGoal(file: GameFile, scene: string): {
    ok: true;
    file: StoryFile;
} | Failure;

/** The file under the settings of a JSON object, which go over a story's own. */
declare function withRules(file: GameFile, json: Uint8Array | string): {
    ok: true;
    file: GameFile;
} | Failure;

/** The story with some stats' starting values fixed, by their names in any letter case. */
declare function withStats(file: GameFile, values: Readonly<Record<string, number>>): {
    ok: true;
    file: GameFile;
} | Failure;


// @pelikone/opigs-game/author
// Exports Book, BookRequest, BuildChance, Builds, CLASSIC_RULES, Chance, Counts, Curve, Edit, EndingChance,
// ExplainRequest, Explanation, FatalChoice, FixedChance, GameOdds, IdleChoice, LeverEffect, Lint,
// MAX_GENERATED, MAX_PICTURE_BYTES, Names, OddsByStat, OddsMemory, OddsRequest, Pictures, Place, PlaceOdds,
// ReadPicture, Report, ReportTable, Simulation, Stat, StoryMap, TuneRequest, Tuning, Walkthrough, Waypoint,
// Wish, bestChanceOfEndings, bestPlayText, budgetNotes, byStatReport, causeText, chanceText, comparisonReport,
// convertAdventure, createOddsMemory, deadliest, describeGame, embedGame, endingText, explainGame,
// explanationReport, findOdds, generateAdventure, isOfBestFound, limitOf, lintGame, loadPictures, mapOf,
// mermaidOf, namesOf, oddsByStat, oddsReport, pictureName, pictureType, picturesOf, playBlocks, quickOdds,
// renamed, rolledStats, tuneGame, walkthroughOf, walkthroughReport, withHero, writeBook.

/** A gamebook to play with a pencil. */
interface Book {
    text: string;
    /** For the author: the heading that each scene has in the book, in the book's order. */
    key: {
        heading: string;
        scene: string;
    }[];
    /** The scenes that are named by a number which they could not keep. */
    renumbered: {
        heading: string;
        scene: string;
    }[];
}

/** How to write a book. */
interface BookRequest {
    /** HTML by default. The Markdown is Pandoc's. */
    format?: "html" | "markdown" | undefined;
    /** It decides the order of the sections; 1 by default. */
    seed?: bigint | number | undefined;
    /** From `loadPictures`. */
    pictures?: Pictures | undefined;
}

/** The chance of winning with these items among those chosen. */
interface BuildChance {
    items: string[];
    winProbability: number;
    /** How that was found, if it is not exact. */
    method?: "lower-bound" | "simulation";
}

/** The strongest comes first. Where the sets are many, it has each item alone, and the set of the strongest of those. */
interface Builds {
    line: number;
    quantity: number;
    chances: BuildChance[];
}

/**
 * Skill, Stamina and Luck, as story text: the lines that roll them, and the scenes of each rule. A story that takes them in needs
 * a scene named Death.
 */
declare const CLASSIC_RULES: Readonly<Record<"stats" | "luck" | "skill" | "combat", string>>;

type Chance = Pick<StoryChance, "method" | "winProbability"> & {
    upperBound?: number | undefined;
};

/** The counts from some blocks of a simulation. */
type Counts = Tally | StoryTally;

/** How the risk should run. */
type Curve = "flat" | "rising";

/** A place in a file, the text that stands there, and its replacement. */
interface Edit {
    line: number;
    column: number;
    /** Whose number it is, and which. */
    of: string;
    field: string;
    from: string;
    to: string;
}

/** The best chance of one ending. With a `method` it is that of the best play that was found, and none passes `upperBound`. */
interface EndingChance {
    scene: string;
    win: boolean;
    /** It is null in a story that is too large even to be played by the solver. */
    bestChance: number | null;
    method?: "lower-bound" | "simulation";
    upperBound?: number;
}

type ExplainRequest = Listener & {
    policy?: PolicyName | undefined;
};

/** What each number of a file does. */
interface Explanation {
    policy: PolicyName;
    winProbability: number;
    /** The book's own numbers, and then those inside its rules; of each, the largest effect first. */
    levers: LeverEffect[];
    /** The numbers of which no step changes the chance. `neverRead` if no value would. With a `method`, no simulated game ended differently. */
    idle: (Omit<Edit, "to"> & {
        neverRead: boolean;
        method?: "simulation";
    })[];
    /** Empty for an adventure. */
    choices: IdleChoice[];
    /** For a story. */
    fatalChoices?: FatalChoice[];
    essentialItems?: string[];
    builds?: Builds[];
    todos?: number;
    hasNoHero?: boolean;
    goal?: string;
    fixed?: Readonly<Record<string, number>>;
    /** How `winProbability` was found, if it is not exact. */
    method?: "lower-bound" | "simulation";
    /** If a lever is simulated: the games and the margin of the strongest such. */
    games?: number;
    margin?: number;
}

/** A choice after which nobody can win, though somebody could have before it. */
interface FatalChoice {
    line: number;
    scene: string;
    label: string;
}

/** The chance of winning with some stats' starting values fixed. */
interface FixedChance {
    stats: Record<string, number>;
    policy: PolicyName;
    method: GameOdds["method"];
    winProbability: number;
    /** Under best play: it is proved to win no more often. */
    upperBound?: number;
}

/**
 * How a game ends. An adventure's odds have `encounters`, and a story's `heroes`, `endings` and `scenes`. Where best play is
 * not known exactly, they are those of the best play that was found: solved ("lower-bound") or simulated.
 */
type GameOdds = {
    policy: PolicyName;
    /** Under best play: it is proved to win no more often. `isSteady` if the game was too large for any but steady play. */
    upperBound?: number;
    isSteady?: boolean;
    method: "exact" | "lower-bound" | "simulation";
    /** The seed of a simulation. */
    seed?: string;
    places: PlaceOdds[];
    /** The scene whose reaching counted as the win, and the starting values that were fixed. */
    goal?: string;
    fixed?: Readonly<Record<string, number>>;
    /** How many to-dos the story has left. With any, the odds are provisional. */
    todos?: number;
    /** Past the budget: what multiplies a story's states, the most first, and the exact chance of its middle starting rolls. */
    multipliers?: Multiplier[];
    middleRoll?: FixedChance;
} & (Omit<Odds, "method"> | Omit<EstimatedOdds, "method"> | Omit<StoryOdds, "method"> | Omit<EstimatedStoryOdds, "method">);

/** A scene's choice that best play has an opinion of, for every hero who comes to it by steady play or by best play. */
interface IdleChoice {
    line: number;
    scene: string;
    label: string;
    verdict: "never-best" | "no-difference";
}

/** An edit of one step, and the chance of winning after it. */
interface LeverEffect extends Edit {
    winProbability: number;
    /** How that was found, if it is not exact. */
    method?: "lower-bound" | "simulation";
    /** Of an estimate: its games, and the difference that 95% of such runs stay within by chance. */
    games?: number;
    margin?: number;
    /** True for a number inside a called rule, and not one of the book's own. */
    isInRule?: boolean;
}

/** Every error and warning of a file, in order. The file is there unless it has an error. */
interface Lint {
    kind: GameFile["kind"];
    problems: Problem[];
    file?: GameFile;
}

/** The most encounters in a generated adventure. */
declare const MAX_GENERATED = 1000;

/** The size of the largest picture, 2 MiB, and of all the pictures of a story, 32 MiB. */
declare const MAX_PICTURE_BYTES: number;

/** What can be renamed. */
type Names = Record<"scene" | "stat" | "item", string[]>;

/** The chance of winning for each value that one stat can start with. */
interface OddsByStat {
    stat: string;
    /** True for an item of a build, which is 0 or 1. */
    isItem?: boolean;
    todos?: number;
    goal?: string;
    /** The other starting values that were fixed. */
    fixed?: Readonly<Record<string, number>>;
    /** `chance` is that of starting so. */
    values: (Omit<FixedChance, "stats"> & {
        value: number;
        chance: number;
    })[];
    /** With every rolled stat at its lowest, under best play. */
    lowestRolls: FixedChance;
}

/** What has been solved of a story that is being written. Its contents are private. */
interface OddsMemory {
    readonly solvers: unknown;
}

/** What to find out. */
interface OddsRequest extends Listener {
    /** Steady by default. */
    policy?: PolicyName | undefined;
    /** Simulates this many games instead of solving. */
    games?: number | undefined;
    /** For a simulation; 0 by default. */
    seed?: bigint | undefined;
    /** From `createOddsMemory`, to be passed again after an edit. */
    memory?: OddsMemory | undefined;
    /** Runs `playBlocks` on threads of the caller's. By default it runs here. */
    runOnThreads?: ((simulation: Simulation) => Promise<(Counts | undefined)[]>) | undefined;
}

/** Pictures as `data:` addresses, by their paths as the story writes them. */
type Pictures = Readonly<Record<string, string>>;

/** A spot in a file. Lines and columns count from 1, and columns in code points. */
interface Place {
    line: number;
    column: number;
    /** The line as it stands, control characters and all. */
    lineText: string;
}

/** A battle, a challenge or a scene, in the order of the file. A simulation has no causes, level or cash. */
interface PlaceOdds {
    name: string;
    kind: "battle" | "challenge" | "scene";
    /** The index of its encounter or scene. */
    index: number;
    /** Shares of all games. */
    reach: number;
    die: number;
    /** `die`, and for a scene every other loss that it causes, such as a stat that runs out in a call from it. */
    fatal: number;
    /** The share of those who arrive that die here; null if nobody arrives. */
    risk: number | null;
    /** `die`, by its cause. */
    causes: Causes | null;
    /** On arrival. */
    meanLevel: number | null;
    meanCash: number | null;
    /** On leaving the scene, or the encounter's challenge, alive. */
    meanHp: number | null;
    /** From a simulation: a 95% interval of `die`. */
    dieInterval?: [
        low: number,
        high: number
    ] | undefined;
    /** For a scene on a long loop: how `reach` was found, if not as the other figures were. */
    reachMethod?: "upper-bound" | "simulation";
}

/** The bytes of the file at a path inside the story's folder, or why they cannot be had. */
type ReadPicture = (path: string) => Uint8Array | {
    problem: string;
};

/** Lines and tables, in order. */
type Report = (Line | ReportTable)[];

/** A table. Where there is no room for every column, those of the highest `rank` go first. */
interface ReportTable {
    columns: {
        heading: string;
        isText?: boolean;
        rank?: number;
    }[];
    /** `bar` is from 0 to 1. */
    rows: {
        cells: string[];
        bar?: number;
    }[];
}

/** A simulation as plain data, which can be posted to a worker. Its contents but `blocks` are private. */
interface Simulation {
    /** How many blocks it has. */
    readonly blocks: number;
    readonly task: unknown;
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

/** A story's scenes, and the ways between them by their indexes. */
interface StoryMap {
    scenes: {
        name: string;
        line: number;
        kind: "scene" | "fight" | "win" | "lose";
        /** Whether it leads to a `@return`, so that no game can start from it. */
        isCalled?: boolean;
        /** How play can come to it from anywhere: by a stat's `at`, or by an `@anytime` choice. */
        fromAnywhere?: string[];
    }[];
    /** `byChance` unless the player or the story decides. A call comes back. */
    ways: {
        from: number;
        to: number;
        label: string;
        byChance: boolean;
        isCall?: boolean;
    }[];
}

/** What to tune a file to. Without a `curve`, the changes are as few as can be found. */
interface TuneRequest extends Listener {
    winRate: number;
    curve?: Curve | undefined;
    policy?: PolicyName | undefined;
    /** Which numbers may change, and which may not: by a line such as "12" or "12-30", or by a name. */
    only?: readonly string[] | undefined;
    keep?: readonly string[] | undefined;
}

/** A tuned file. If the request is not `reached`, it is the nearest, and `obstacles` say what stands in the way. */
interface Tuning {
    policy: PolicyName;
    /** Bytes for bytes, and text for text. */
    source: Uint8Array | string;
    before: number;
    winProbability: number;
    reached: boolean;
    changes: Edit[];
    obstacles: string[];
    /** Past the solver's budget the chances are estimates, each from about this many games. */
    games?: number;
}

/** Best play as a guide for a reader. */
interface Walkthrough {
    title: string;
    /** Of best play or, with an `upperBound`, of the best play that was found. */
    winProbability: number;
    method: StoryChance["method"];
    upperBound?: number;
    /** Of a reader who follows the guide word for word. */
    guideWinProbability: number;
    guideMethod: "exact" | "simulation";
    /** What the guide cannot express, if it falls more than two points short. */
    limits: string[];
    /** The hero to pick, if there are several. */
    hero?: string;
    goal?: string;
    fixed?: Readonly<Record<string, number>>;
    todos?: number;
    waypoints: Waypoint[];
}

/** One decision that the guide's reader can meet. */
interface Waypoint {
    scene: string;
    /** The index of its step in the scene. */
    step: number;
    kind: Crossroads["phase"];
    /** Which of its step's decisions of that kind it is. In a build, it is how many picks come after it. */
    nth: number;
    /** In a battle. */
    foe?: string;
    /** Whether it is in a scene that others call, such as a fight. */
    isInCall: boolean;
    /** A step of the main route, a return there on another errand, a rule that is called, or what under 1% of readers meet. */
    part: Crossroads["part"];
    /** How often the reader comes here in a game, and best play's mean chance of winning then, if best play comes here. */
    visits: number;
    winProbability: number | null;
    /**
     * Take the first that is open and whose conditions all hold. Standing advice is the same at every list of choices. Where the
     * route comes to a decision several times, `isUsual` tells what applies this time.
     */
    advice: {
        label: string;
        conditions: string[];
        isAlwaysOpen: boolean;
        isStanding?: boolean;
        isUsual?: boolean;
    }[];
    /** Whether it may be that none applies. The reader then picks at random. */
    elseAtRandom: boolean;
    /** The share of the visits in which that is as good as best play. */
    agreement: number;
}

/** What to generate. `rules` is the JSON of the settings. */
interface Wish {
    encounters: number;
    winRate: number;
    seed: bigint | number;
    rules?: Uint8Array | string | undefined;
}

/** For each scene's `@win` and `@lose`: the chance of ending so, for a player who wants nothing else. */
declare function bestChanceOfEndings(file: StoryFile, listener?: Listener): EndingChance[];

/** What is known of best play, in a sentence or two. `asked` is a clause on how the question was narrowed. */
declare const bestPlayText: (chance: Chance, asked?: string) => string;

/** What to know of a story that was too large to solve. */
declare const budgetNotes: (file: GameFile, odds: GameOdds) => string[];

/** The chance for each starting value of a stat, and for the lowest rolls of all. */
declare function byStatReport(odds: OddsByStat): Report;

/** What kills at a place, as in "Instant Kill 60%, wounds 35%". A cause under a twentieth is left out. */
declare function causeText({ causes, die }: PlaceOdds): string;

declare function chanceText({ method, winProbability }: Chance): string;

/** Two versions side by side. Scenes are matched by name, and battles and challenges by their place. */
declare function comparisonReport(names: [
    string,
    string
], a: GameOdds, b: GameOdds): Report;

/** An adventure written as a story, to start from. Comments in it say where the rules differ. */
declare function convertAdventure({ title, adventure, settings: given, }: AdventureFile): {
    ok: true;
    text: string;
} | Failure;

/** With it, an edit of a story's prose needs no new solve, and an edit of its numbers a shorter one under best play. */
declare const createOddsMemory: () => OddsMemory;

/** The places that lose any games, the deadliest first, with the share of those who arrive that they lose. */
declare const deadliest: (places: readonly PlaceOdds[]) => (PlaceOdds & {
    fatalRisk: number;
})[];

/** A file as it was understood, a part at a time: an adventure with every field labelled, or a story's heroes and stats. */
declare function describeGame(file: GameFile): Iterable<Line[]>;

/**
 * Puts a game into a player's page: its title as HTML in the place of {{title}}, and its text and its pictures as JSON in the
 * places of {{game}} and {{pictures}}, which may stand in script elements. Nothing in the game can become markup.
 */
declare function embedGame(page: string, { title, source }: GameFile, pictures?: Pictures): string;

declare const endingText: ({ scene, win, isOtherWin, }: Omit<Extract<GameOdds, {
    scenes: unknown;
}>["endings"][number], "probability">) => string;

/** Ranks every number in a file by what one step of it does to the chance of winning: exactly, or past the solver's budget by estimates. */
declare function explainGame(file: GameFile, request?: ExplainRequest): ({
    ok: true;
} & Explanation) | Failure;

/** The strongest levers, the numbers that do nothing, and a story's idle choices. */
declare function explanationReport(explanation: Explanation): Report;

/** The odds of a game, exact within 1e-9. Past the solver's budget they are those of the best play that was found, or an estimate. */
declare function findOdds(file: GameFile, request?: OddsRequest): Promise<GameOdds>;

/** Writes an adventure whose chance under steady play is within 0.02 of the rate or, if it is not `reached`, the nearest. */
declare function generateAdventure({ encounters, winRate, seed, rules, }: Wish): {
    ok: true;
    text: string;
    winProbability: number;
    reached: boolean;
} | Failure;

/** Whether it is of the best play that was found, which may be short of the best. */
declare const isOfBestFound: ({ method, upperBound }: Chance) => boolean;

/** It is rounded up, so that it holds. */
declare function limitOf(chance: Chance): string | undefined;

/** Checks a story or an adventure, under the settings of a JSON object. It fails only if those are wrong. */
declare function lintGame(source: Uint8Array | string, rules?: Uint8Array | string): ({
    ok: true;
} & Lint) | Failure;

/** Reads a story's pictures. One that cannot be used is left out with a warning, and its description is shown instead. */
declare function loadPictures(file: GameFile, read: ReadPicture): {
    pictures: Pictures;
    warnings: Problem[];
};

/** The shape of a story, for drawing. */
declare function mapOf({ story, locate }: StoryFile): StoryMap;

/** A map as a Mermaid flowchart. `notice` hears if Mermaid will not draw so large a one. */
declare function mermaidOf({ scenes, ways }: StoryMap, notice?: (message: string) => void): string;

declare function namesOf({ story }: StoryFile): Names;

/** Past the solver's budget the chances are estimates. */
declare function oddsByStat(file: GameFile, name: string, request?: Listener & {
    policy?: PolicyName | undefined;
}): ({
    ok: true;
} & OddsByStat) | Failure;

/** The chance of winning, where games are lost and why, and a story's heroes and endings. */
declare function oddsReport(file: GameFile, odds: GameOdds): Report;

/** A file's name as a story writes it, in which every kind of space is a plain one. */
declare const pictureName: (name: string) => string;

/** The type of a PNG, JPEG or WebP picture, by its first bytes. */
declare function pictureType(bytes: Uint8Array): string | undefined;

/** The paths of a story's pictures, each with the place where it first stands. */
declare function picturesOf(file: GameFile): Map<string, Place>;

/** Plays the blocks whose numbers `nextBlock` gives, until it gives one past the last. */
declare function playBlocks(simulation: Simulation, nextBlock: () => number): Counts | undefined;

/** A simulated figure in a fraction of a second, to show while the exact one is solved. For "best" it plays steady. */
declare function quickOdds(file: GameFile, asked?: PolicyName): GameOdds;

/**
 * The story's text with one name changed. It fails unless that reads as the same story under the new name.
 * `stale` are the lines whose wording for print still has the old name.
 */
declare function renamed(file: StoryFile, kind: keyof Names, from: string, given: string): {
    ok: true;
    text: string;
    stale: number[];
} | Failure;

/** The stats whose starting values are still left to the dice. */
declare const rolledStats: ({ story, fixed }: StoryFile) => Stat[];

/**
 * Changes a few numbers of opponents, challenges, tests and calls a little, until the chance of winning is within 0.01 of the
 * rate. Past the solver's budget it goes by estimates.
 */
declare function tuneGame(file: GameFile, request: TuneRequest): ({
    ok: true;
} & Tuning) | Failure;

/** Best play as a guide, with the chance of a reader who follows it. */
declare function walkthroughOf(file: GameFile, listener?: Listener): ({
    ok: true;
} & Walkthrough) | Failure;

/** The guide in words: the main route in order, the standing advice, and then what is seldom needed. */
declare function walkthroughReport(walkthrough: Walkthrough): Report;

/**
 * The file with another hero: one of its own by name, a hero's line in either format, or the heroes of another file. A
 * story's hero in an adventure keeps the adventure's hit dice.
 */
declare function withHero(file: GameFile, hero: GameFile | string): {
    ok: true;
    file: GameFile;
} | Failure;

/** Writes a story as a book of shuffled, numbered sections, with its rules and a sheet at the front. */
declare function writeBook(file: GameFile, { format, seed, pictures }?: BookRequest): ({
    ok: true;
} & Book) | Failure;
