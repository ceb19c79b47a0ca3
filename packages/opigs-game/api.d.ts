// @pelikone/opigs-game
// Exports AdventureFile, Advisor, AnyChoice, AnyGame, BUILT_IN, DataProblem, Entry, Failure, GameFile,
// HeroSheet, Hint, Line, Listener, MAX_SAVE_BYTES, Menu, POLICIES, Passage, PolicyName, Problem, Reply,
// Session, Start, StoryFile, createAdvisor, entryChances, findScene, menuLines, percent, readGame,
// resumeSession, startSession, withRules.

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
    /** The chance of winning after each choice, with best play from there; none if that is past the solver's budget. */
    hints(session: Session): Hint[];
    /** What a policy does now. Past the budget, "best" is the strongest policy that could be solved. */
    choose(session: Session, policy: PolicyName): AnyChoice;
}

/** A decision in a game of either kind. */
type AnyChoice = Choice | StoryChoice;

/** A game of either kind, as the engine has it. */
type AnyGame = Game | StoryGame;

/** The stories and then the adventures that come with the game. */
declare const BUILT_IN: readonly {
    readonly name: string;
    readonly about: string;
    readonly text: string;
}[];

/** What is wrong with a save or with settings. A syntax error has its place, counted from 1. */
interface DataProblem {
    code: "not-json" | "not-a-save" | "newer-format" | "damaged" | "too-large" | "bad-rules" | "bad-hero";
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
}

/** A line of narration. It holds the author's text as it was written, so escape it for the medium. */
interface Line {
    /** It may start with spaces, which indent it. */
    text: string;
    tone?: "heading" | "prose" | "good" | "bad" | "mild" | "quiet" | "rule";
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
}

/** Hears of a long solve, and of a weaker answer than was asked for. */
interface Listener {
    /** Called now and then, with a share from 0 to 1 of the work that is allowed. */
    progress?: ((share: number) => void) | undefined;
    notice?: ((message: string) => void) | undefined;
    /** The solver's budget, if it is not the usual one. */
    budget?: Partial<Pick<Budget, "work" | "memory">> | undefined;
}

/** The size of the largest save: 256 MiB. */
declare const MAX_SAVE_BYTES: number;

/** What the player is asked. Entries are numbered from 0. */
interface Menu {
    /** Shown above the title. */
    lead: Line[];
    /** Empty in a story's battle, whose menu fits on a line. */
    title: string;
    entries: Entry[];
    prompt: string;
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
    /** Takes an entry's number, word or first letters, or "help", "show", "save [NAME]" or "quit". It throws once the game is over. */
    answer(text: string): Reply;
    /** Makes a decision without the menu, as a policy does, and gives what to show of that. An illegal one throws. */
    play(choice: AnyChoice): Line[];
    hero(): HeroSheet;
    /** All that has happened, from the stored events, and a summary. */
    replay(): Iterable<Passage>;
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

/** How a game starts. */
interface Start {
    /** Any text that no other game has, such as a UUID. */
    id: string;
    /** A whole number of up to 100 digits. */
    seed: bigint | number;
    /** For a story: the index of the scene to start from. */
    scene?: number | undefined;
}

/** A story that is ready to be played or solved. */
interface StoryFile {
    kind: "story";
    title: string;
    source: Uint8Array | string;
    story: Story;
    settings: Partial<StoryRules>;
    locate: Extract<ParsedStory, {
        ok: true;
    }>["locate"];
}

/** The first call that needs best play solves it, which can take seconds. */
declare function createAdvisor(listener?: Listener): Advisor;

/** The best chance that each entry leads to; undefined where it has none. */
declare function entryChances({ entries }: Menu, hints: readonly Hint[]): (number | undefined)[];

/** The index of the scene that has this name, in any letter case and spacing. */
declare function findScene({ story }: StoryFile, name: string): number | undefined;

/** A menu as text, without its prompt. `notes: false` keeps an adventure's to the assignment's very words. */
declare function menuLines(menu: Menu, { hints, notes }?: {
    hints?: readonly Hint[];
    notes?: boolean;
}): Line[];

/** A chance as a percentage. Only the impossible is 0%, and only the certain 100%. */
declare function percent(chance: number, decimals?: number): string;

/** Reads a story or an adventure, and tells them apart by content. */
declare function readGame(source: Uint8Array | string): {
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

/** A new game. The same file, seed and answers always give the same game. A bad `start` throws. */
declare function startSession(file: GameFile, { id, seed: given, scene }: Start): Session;

/** The file under the settings of a JSON object, which go over a story's own. */
declare function withRules(file: GameFile, json: Uint8Array | string): {
    ok: true;
    file: GameFile;
} | Failure;


// @pelikone/opigs-game/author
// Exports Counts, Curve, Edit, Explanation, GameOdds, IdleChoice, Lever, Lint, MAX_GENERATED, OddsRequest,
// PlaceOdds, Report, Simulation, StoryMap, Table, TuneRequest, Tuning, Wish, causeText, comparisonReport,
// convertAdventure, describeGame, embedGame, explainGame, explanationReport, findOdds, generateAdventure,
// lintGame, mapOf, mermaidOf, oddsReport, playBlocks, tuneGame, withHero.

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

/** What each number of a file does. */
interface Explanation {
    policy: PolicyName;
    winProbability: number;
    /** The largest effect first. */
    levers: Lever[];
    /** The numbers of which no step changes the chance. `neverRead` if no value would. */
    idle: (Omit<Edit, "to"> & {
        neverRead: boolean;
    })[];
    /** Empty for an adventure. */
    choices: IdleChoice[];
}

/**
 * How a game ends. An adventure's odds have `encounters`, and a story's `heroes`, `endings` and `scenes`. With the method
 * "lower-bound", the figures are exact for the strongest policy that could be solved, and best play wins at least so often.
 */
type GameOdds = {
    /** The policy that was used. */
    policy: PolicyName;
    method: "exact" | "lower-bound" | "simulation";
    /** The seed of a simulation. */
    seed?: string;
    places: PlaceOdds[];
} & (Omit<Odds, "method"> | Omit<EstimatedOdds, "method"> | Omit<StoryOdds, "method"> | Omit<EstimatedStoryOdds, "method">);

/** A scene's choice that best play has an opinion of, for every hero who comes to it by steady play or by best play. */
interface IdleChoice {
    line: number;
    scene: string;
    label: string;
    verdict: "never-best" | "no-difference";
}

/** An edit of one step, and the chance of winning after it. */
interface Lever extends Edit {
    winProbability: number;
}

/** Every error and warning of a file, in order. The file is there unless it has an error. */
interface Lint {
    kind: GameFile["kind"];
    problems: Problem[];
    file?: GameFile;
}

/** The most encounters in a generated adventure. */
declare const MAX_GENERATED = 1000;

/** What to find out. */
interface OddsRequest extends Listener {
    /** Steady by default. */
    policy?: PolicyName | undefined;
    /** Simulates this many games instead of solving. */
    games?: number | undefined;
    /** For a simulation; 0 by default. */
    seed?: bigint | undefined;
    /** Runs `playBlocks` on threads of the caller's. By default it runs here. */
    runOnThreads?: ((simulation: Simulation) => Promise<(Counts | undefined)[]>) | undefined;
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
}

/** Lines and tables, in order. */
type Report = (Line | Table)[];

/** A simulation as plain data, which can be posted to a worker. Its contents but `blocks` are private. */
interface Simulation {
    /** How many blocks it has. */
    readonly blocks: number;
    /** Whether every thread would first have to solve best play, so that one thread is best. */
    readonly solvesFirst: boolean;
    readonly task: unknown;
}

/** A story's scenes, and the ways between them by their indexes. */
interface StoryMap {
    scenes: {
        name: string;
        line: number;
        kind: "scene" | "fight" | "win" | "lose";
    }[];
    /** `byChance` unless the player or the story decides. */
    ways: {
        from: number;
        to: number;
        label: string;
        byChance: boolean;
    }[];
}

/** A table. Where there is no room for every column, those of the highest `rank` go first. */
interface Table {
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

/** What to tune a file to. Without a `curve`, the changes are as few as can be found. */
interface TuneRequest extends Listener {
    winRate: number;
    curve?: Curve | undefined;
    policy?: PolicyName | undefined;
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
}

/** What to generate. `rules` is the JSON of the settings. */
interface Wish {
    encounters: number;
    winRate: number;
    seed: bigint | number;
    rules?: Uint8Array | string | undefined;
}

/** What kills at a place, as in "Instant Kill 60%, wounds 35%". A cause under a twentieth is left out. */
declare function causeText({ causes, die }: PlaceOdds): string;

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

/** A file as it was understood, a part at a time: an adventure with every field labelled, or a story's heroes. */
declare function describeGame(file: GameFile): Iterable<Line[]>;

/**
 * Puts a game into a player's page: its title as HTML in the place of {{title}}, and its text as a JSON string in the
 * place of {{game}}, which may stand in a script element. Nothing in the game can become markup.
 */
declare function embedGame(page: string, { title, source }: GameFile): string;

/** Ranks every number in a file by what one step of it does to the exact chance of winning. It fails past the solver's budget. */
declare function explainGame(file: GameFile, request?: Listener & {
    policy?: PolicyName | undefined;
}): ({
    ok: true;
} & Explanation) | Failure;

/** The strongest levers, the numbers that do nothing, and a story's idle choices. */
declare function explanationReport({ policy, winProbability, levers, idle, choices }: Explanation): Report;

/** The exact odds of a game, within 1e-9. Past the solver's budget it gives a lower bound or simulates, with a notice. */
declare function findOdds(file: GameFile, request?: OddsRequest): Promise<GameOdds>;

/** Writes an adventure whose chance under steady play is within 0.02 of the rate or, if it is not `reached`, the nearest. */
declare function generateAdventure({ encounters, winRate, seed, rules, }: Wish): {
    ok: true;
    text: string;
    winProbability: number;
    reached: boolean;
} | Failure;

/** Checks a story or an adventure, under the settings of a JSON object. It fails only if those are wrong. */
declare function lintGame(source: Uint8Array | string, rules?: Uint8Array | string): ({
    ok: true;
} & Lint) | Failure;

/** The shape of a story, for drawing. */
declare function mapOf({ story, locate }: StoryFile): StoryMap;

/** A map as a Mermaid flowchart. */
declare function mermaidOf({ scenes, ways }: StoryMap): string;

/** The chance of winning, where heroes die and why, and a story's heroes and endings. */
declare function oddsReport(file: GameFile, odds: GameOdds): Report;

/** Plays the blocks whose numbers `nextBlock` gives, until it gives one past the last. */
declare function playBlocks(simulation: Simulation, nextBlock: () => number): Counts | undefined;

/** Changes a few numbers of opponents and challenges a little, until the chance of winning is within 0.01 of the rate. */
declare function tuneGame(file: GameFile, request: TuneRequest): ({
    ok: true;
} & Tuning) | Failure;

/**
 * The file with another hero: one of its own by name, a hero's line in either format, or the heroes of another file. A
 * story's hero in an adventure keeps the adventure's hit dice.
 */
declare function withHero(file: GameFile, hero: GameFile | string): {
    ok: true;
    file: GameFile;
} | Failure;
