// @pelikone/check-core
// Exports CheckError, CheckOptions, GradeOptions, Mark, Recording, Report, Result, Suite, check,
// eekotsiSuite, failureLines, grade, lukupeliSuite, parseSuite, playModel, record, suiteJsonSchema.

/** A suite, a command or a folder cannot be used. A program that merely fails its cases does not throw. */
declare class CheckError extends Error {
    readonly name: string;
}

interface CheckOptions {
    /** The folder in which the command is meant to be typed. The default is the current one. */
    cwd?: string | undefined;
    only?: readonly string[] | undefined;
    skip?: readonly string[] | undefined;
    /** Seconds for one run. The default is the suite's, or 5. */
    timeout?: number | undefined;
    /** Run dialogues through pipes alone. */
    pipes?: boolean | undefined;
    onResult?: (result: Result) => void;
}

interface GradeOptions extends Omit<CheckOptions, "cwd" | "onResult"> {
    /** A shell command, run in a copy of each student's work. */
    build?: string | undefined;
    /** How many students are graded at once. The default is one for each processor. */
    jobs?: number | undefined;
    /** Entries of the folder that are no student's. */
    ignore?: readonly string[];
    /** Called as each student is done, with the student's place in the order of names. Marks are not kept. */
    onMark: (mark: Mark, place: number, classSize: number) => void;
}

interface Mark extends Report {
    student: string;
    /** Why the work could not be tried, such as the compiler's message. */
    problem?: string;
}

interface Recording {
    /** The suite file. */
    yaml: string;
    warnings: string[];
}

interface Report {
    ok: boolean;
    passed: number;
    failed: number;
    skipped: number;
    points: number;
    max: number;
    /** What to know about the run as a whole. */
    notes: string[];
    cases: Result[];
}

type Result = {
    name: string;
    about: string;
    seconds: number;
    points: number;
    max: number;
    hidden?: true;
} & ({
    status: "passed" | "skipped";
} | ({
    status: "failed";
    stderr: string;
    /** An earlier case that failed in the same way. */
    sameAs?: string;
} & Failure & Setup));

/** Made by `parseSuite`, `eekotsiSuite` or `lukupeliSuite`. */
interface Suite {
    name: string;
    cases: Case[];
    /** The points that the chosen cases share. Without it, a case is worth its weight. */
    points?: number;
    /** Seconds for one run. */
    timeout?: number;
}

/** Runs `command` against the suite's cases, each in a temporary folder. */
declare function check(suite: Suite, command: readonly string[], options?: CheckOptions): Promise<Report>;

/** The virtual pet, worth 20 points. */
declare function eekotsiSuite(): Suite;

/** What went wrong and what the program was given, as lines that are safe to print. A case that did not fail has none. */
declare function failureLines(result: Result): string[];

/** Builds and checks each folder or file in `folder` as one student's work. `{}` stands for a student's only file. */
declare function grade(suite: Suite, folder: string, command: readonly string[], options: GradeOptions): Promise<void>;

/** The guessing game, worth 150 points, with the numbers of Python 2 or 3. */
declare function lukupeliSuite(python?: "2" | "3"): Suite;

/** Reads a suite file's text. A mistake throws a CheckError that starts with `fileName`, the line and the column. */
declare function parseSuite(text: string, fileName?: string): Suite;

/** Lets a person play the model until it ends, and gives what they typed, as an input for `record`. */
declare function playModel(model: readonly string[], person: {
    show: (text: string) => void;
    readLine: () => Promise<string | undefined>;
}): Promise<string>;

/** Runs a model solution on each input, given by its case's name, and writes the suite that it passes. */
declare function record(model: readonly string[], inputs: ReadonlyMap<string, string>, { timeout, pipes }?: {
    timeout?: number | undefined;
    pipes?: boolean;
}): Promise<Recording>;

/** The JSON Schema of a suite file, for editors. */
declare function suiteJsonSchema(): object;

interface Failure {
    message: string;
    /** The first lines that differ. An empty one means that there was no line. */
    difference?: {
        expected: string;
        actual: string;
    };
    hint?: string;
    /** The end of what it had printed when it hung, flooded or crashed. */
    output?: string;
}

/** What a program is given. */
interface Setup {
    /** The files in its folder, by name. */
    files: Record<string, string>;
    /** The arguments of each run, in order. The last run is judged. */
    runs: string[][];
    input: string;
    /** The time zone, if it is not UTC. */
    zone?: string;
}

interface Case {
    name: string;
    about: string;
    /** Its share of the suite's points. */
    weight: number;
    hidden?: boolean;
    /** Its result is in doubt if the clock strikes the hour while it runs. */
    readsClock?: boolean;
    /** Doing nothing could pass this case, so it counts only if the program passes one of these. */
    proofs?: string[];
    dialogue?: Turn[];
    setup: (now: number) => Setup;
    /** Judges the text alone, so that it can also be used on a run that was cut short. */
    compare?: (stdout: string) => Failure | undefined;
    judge: (outcome: Outcome, startedAt: number) => Failure | undefined;
}

/** What the program prints, and the line that is then typed. The last turn has no line. */
interface Turn {
    prompt: string;
    line?: string;
}

/** What a program did, once it has ended by itself. */
interface Outcome extends Printed {
    status: number;
    /** What the first run printed, to hold the last one against. */
    first: Printed;
    endedAt: number;
    /** A file that it left, or undefined. */
    read: (name: string) => string | undefined;
}

interface Printed {
    stdout: string;
    stderr: string;
}
