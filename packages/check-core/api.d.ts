// @pelikone/check-core
// Exports CheckError, CheckOptions, DifferingMark, FilledGradebook, GradeOptions, Gradebook, JudgeError,
// Mark, Marked, Origin, OwnMark, RecordOptions, Recording, Report, Result, Screens, Source, Suite, check,
// eekotsiSuite, failedReport, failureLines, grade, isSameName, lukupeliSuite, pairsSuite, parseOwnMarks,
// parseSuite, playModel, readGradebook, record, sourcesOfClass, stripSuite, suiteJsonSchema, unitTestSuite,
// updateSuite.

/** A suite, a command or a folder cannot be used. A program that merely fails its cases does not throw. */
declare class CheckError extends Error {
    readonly name: string;
}

interface CheckOptions extends ConfinementOptions {
    /** The folder in which the command is meant to be typed. The default is the current one. */
    cwd?: string | undefined;
    only?: readonly string[] | undefined;
    skip?: readonly string[] | undefined;
    /** Seconds for one run. The default is the suite's, or 5. */
    timeout?: number | undefined;
    /** Run dialogues through pipes alone. */
    pipes?: boolean | undefined;
    /** Variables for the program. Of your own, it gets only those that say where tools are. */
    env?: Readonly<Record<string, string | undefined>> | undefined;
    /** Where root has no sandbox, keep the program from the hidden files all the same, by running it as another user. */
    mustHide?: boolean | undefined;
    onResult?: (result: Result) => void;
}

/** A mark that was in the sheet already, and is not the one that the work earned now. */
interface DifferingMark {
    name: string;
    was: string;
    earned: number;
    isKept: boolean;
}

/** A gradebook with the marks in it. Those who handed in nothing, are excused or are locked keep their cell. */
interface FilledGradebook {
    csv: Uint8Array;
    filled: number;
    handedInNothing: string[];
    /** Work that fits no row, or fits a row together with other work. */
    unmatched: string[];
    /** Work on Canvas that is not named after the one student who got its mark, though no groups were given. */
    perhapsGroups: {
        work: string;
        name: string;
    }[];
    excused: string[];
    /** Moodle takes neither marks nor feedback for these. */
    locked: string[];
    /** Graded, though Moodle says that they have not submitted the work. */
    drafts: string[];
    differing: DifferingMark[];
    /** For Moodle's worksheet: the zip of the matched students' feedback. */
    feedbackZip?: Uint8Array;
}

interface GradeOptions extends Omit<CheckOptions, "cwd" | "onResult" | "mustHide"> {
    /** A shell command, run in a copy of each student's work. */
    build?: string | undefined;
    /** How many students are graded at once. The default is one for each processor. */
    jobs?: number | undefined;
    /** Entries of the folder that are no student's. */
    ignore?: readonly string[];
    /** The ids of the gradebook's students. They tell where a name ends, if Canvas has put a number in it. */
    ids?: readonly string[] | undefined;
    /** Picks those to grade, of the whole class. */
    pick?: (<Who extends Pick<Mark, "student" | "origin">>(students: Who[]) => Who[]) | undefined;
    /** Called with each student's tidied work, before it is built. The folder lasts only for the call. */
    onWork?: (student: string, folder: string, sources: Source[]) => void;
    /** Called as each student is done, with the student's place in the order of names. Marks are not kept. */
    onMark: (mark: Mark, place: number, classSize: number) => void;
}

/** Moodle's grading worksheet, in any language, or Canvas's gradebook. */
interface Gradebook {
    system: "moodle" | "canvas";
    /** Of its students. */
    ids: string[];
    /**
     * The students whose work this is, and whether and by how many seconds the sheet calls it late. `doubt` is a part of their
     * status that may say so in words that we do not know.
     */
    whose(work: Pick<Mark, "student" | "origin">): {
        names: string[];
        isLate: boolean;
        secondsLate: number;
        doubt: string | undefined;
    };
    /** A mark that is in the sheet is raised, but replaced by a smaller one only with `lower`. */
    fill(marks: readonly Marked[], options?: {
        lower?: boolean | undefined;
    }): Promise<FilledGradebook>;
}

/** The teacher's judge did not give a verdict, so there is no mark. */
declare class JudgeError extends CheckError {
}

interface Mark extends Report {
    student: string;
    /** Why the work could not be tried, such as the compiler's message. */
    problem?: string;
    /** The problem is not known to be the student's, so the 0 is no mark. A failed build is a mark. */
    couldNotRun?: true;
    origin?: Origin;
}

/** What a gradebook needs of a mark. */
type Marked = Pick<Mark, "student" | "origin" | "points" | "max" | "couldNotRun"> & {
    feedback?: string | undefined;
    /** A sentence or two, for Moodle's column of comments. */
    summary?: string | undefined;
    /** The teacher's own points replace a higher mark in the sheet. */
    isOwn?: boolean | undefined;
    /** It is for the one student whom it names, and goes over their group's. */
    isPersonal?: boolean | undefined;
};

/** Who a learning platform says that the work is from. A Moodle `id` may be a group's, which its name alone does not show, and the default group's is empty. */
interface Origin {
    system: "moodle" | "canvas";
    name: string;
    id: string;
    /** Canvas says so in the name of a file. */
    isLate?: true;
}

/** What a teacher has decided for one student. */
interface OwnMark {
    name: string;
    points?: number | undefined;
    comment?: string | undefined;
}

type RecordOptions = Pick<CheckOptions, "timeout" | "pipes" | "env" | "cwd">;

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
    /** Whether the program ran in a sandbox. */
    confined?: boolean;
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
    /** How the calls of a doctest gave their answers, where the suite leaves that free. */
    answer?: "returned" | "printed" | "both";
} | ({
    status: "failed";
    stderr: string;
    /** An earlier case that failed in the same way. */
    sameAs?: string;
    /** The case's own `hint`. */
    advice?: string;
} & Failure & Setup));

/** Rows of text, with each typed line in «these marks». `at` is the row of the first difference, or -1. */
interface Screens {
    /** Absent where a judge decides. */
    expected?: string[];
    actual: string[];
    at: number;
    difference?: {
        expected: string;
        actual: string;
    };
}

interface Source {
    /** With slashes, from the work's folder. */
    path: string;
    /** Empty for a file that is no text, or is very long. */
    text: string;
}

/** Made by `parseSuite`, `pairsSuite`, `eekotsiSuite` or `lukupeliSuite`. */
interface Suite {
    name: string;
    cases: Case[];
    /** It differs whenever what the cases ask for does. The built-in suites have none. */
    digest?: string;
    /** The points that the chosen cases share. Without it, a case is worth its weight. */
    points?: number;
    /** Seconds for one run. */
    timeout?: number;
    /** Those that differ from the usual ones. */
    limits?: Partial<Limits>;
    /** Its files and folders, which no program may read. */
    secrets?: string[];
    /** What is added to the build of a program that is found: a line, or its words. */
    flags?: Partial<Record<"c" | "cpp" | "java", string | string[]>>;
    /** What its author should know of how it was read. */
    notes?: string[];
    /** The name that a student's program is expected to have. */
    program?: string;
    /** The files that its cases give or judge. */
    ownFiles?: string[];
}

/**
 * Runs `command` against the suite's cases, each in a temporary folder, and in a sandbox if the machine has one. A small
 * folder that has the program is copied there.
 */
declare function check(suite: Suite, command: readonly string[], options?: CheckOptions): Promise<Report>;

/** The virtual pet, worth 20 points. */
declare function eekotsiSuite(): Suite;

/** The report of a program that could not be tried at all: every case fails with this message. */
declare function failedReport(suite: Suite, options: CheckOptions, message: string): Promise<Report>;

/** What went wrong and what the program was given, as lines that are safe to print. A case that did not fail has none. */
declare function failureLines(result: Result): string[];

/**
 * Builds and checks each student's work in a class, which is a folder or a zip. `{}` stands for a student's program. With
 * no command, each program is found, built and run by its language. If no sandbox holds here, it throws and runs nothing.
 */
declare function grade(suite: Suite, folder: string, command: readonly string[], options: GradeOptions): Promise<void>;

/** Whether two names differ only in the order of their words, in letter case, in accents or in punctuation. */
declare const isSameName: (one: string, other: string) => boolean;

/** The guessing game, worth 150 points, with the numbers of Python 2 or 3. */
declare function lukupeliSuite(python?: "2" | "3"): Suite;

/** The suite of a folder or a zip of input files, each with its expected output. */
declare function pairsSuite(path: string): Promise<Suite>;

/** Reads a teacher's own marks, which give at most `max` points. A mistake throws a CheckError with its line. */
declare function parseOwnMarks(text: string, fileName: string, max: number): OwnMark[];

/**
 * Reads a suite file's text. A mistake throws a CheckError that starts with `fileName`, the line and the column. A judge runs
 * in the folder of that name, and `tests` are found from there.
 */
declare function parseSuite(text: string, fileName?: string): Suite;

/** Lets a person play the model until it ends, and gives what they typed, as an input for `record`. */
declare function playModel(model: readonly string[], person: {
    show: (text: string) => void;
    readLine: () => Promise<string | undefined>;
}): Promise<string>;

/**
 * Reads a gradebook; one that cannot be used throws a CheckError. `column` is the name or the number of the marks' column.
 * Without it, of several assignments the one with the `title` is taken. `groups` is Canvas's list of them.
 */
declare function readGradebook(bytes: Uint8Array, name: string, options?: {
    column?: string | undefined;
    title?: string;
    groups?: {
        bytes: Uint8Array;
        name: string;
    } | undefined;
}): Gradebook;

/** Runs a model solution on each input, given by its case's name, and writes the suite that it passes. */
declare function record(model: readonly string[], inputs: ReadonlyMap<string, string>, options?: RecordOptions): Promise<Recording>;

/** The text files of these students' work, as `onWork` would be given them. Work that cannot be read is left out. */
declare function sourcesOfClass(folder: string, names: readonly string[], options?: Pick<GradeOptions, "ignore" | "ids">): Promise<Map<string, Source[]>>;

/** The students' copy of a suite: no hidden case, and no comment or unused anchor, since those may tell of one. Pairs are written out in it, and a file of unit tests is named. */
declare function stripSuite(text: string, fileName?: string): string;

/** The JSON Schema of a suite file, for editors. */
declare function suiteJsonSchema(): object;

/** The suite of a Python file of unittest or pytest tests, each worth a point. It needs python3 to list them. */
declare function unitTestSuite(path: string): Suite;

/** Runs a model solution on each case of a suite, and gives the suite with what the model did as the expected. */
declare function updateSuite(text: string, fileName: string, model: readonly string[], options?: RecordOptions): Promise<Recording>;

interface ConfinementOptions {
    /** Run with no sandbox. This is for a machine that is itself thrown away. */
    unconfined?: boolean | undefined;
    /** Folders and files that programs may read, besides the system's and the toolchains. */
    share?: readonly string[] | undefined;
    /** Folders and files that they cannot read, even inside a shared one. The suite and the class are always hidden. */
    hide?: readonly string[] | undefined;
}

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
    /** The run as a person would have seen it, beside the expected one. */
    screens?: Screens;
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
    /** The teacher's advice to whoever fails it. */
    hint?: string | undefined;
    dialogue?: Turn[];
    /** Whether its text can be judged only turn by turn, and whether stderr is a part of it. */
    isLoose?: boolean;
    hearsStderr?: boolean;
    /** Judges what was printed before one typed line, or after the last. Without it, that must be the very prompt. */
    compareTurn?: (turn: number, printed: string) => Failure | undefined;
    /** A program of the teacher's that has the dialogue, so many times. */
    referee?: {
        command: string[];
        folder: string;
        runs: number;
    };
    /** What is piped in, if the setup has only its start, as text. */
    inputBytes?: Uint8Array;
    /** Files that the program finds in its folder, and that feedback does not show. */
    data?: readonly WorkFile[];
    /** A Python session, which is run in place of the program. `accepts` is a looser comparison than Python's. */
    doctest?: {
        session: string;
        answer: "returned" | "printed" | undefined;
        accepts: ((expected: string, got: string) => boolean) | undefined;
    };
    /** A test in a Python file among the `data`, which is run in place of the program. */
    unitTest?: {
        file: string;
        id: string[];
        module: string;
        imported: string[];
    };
    setup: (now: number) => Setup;
    /** Judges the text alone, so that it can also be used on a run that was cut short. */
    compare?: ((stdout: string) => Failure | undefined) | undefined;
    judge: (outcome: Outcome, startedAt: number) => Failure | undefined;
}

interface Limits {
    /** In MiB, for all its processes together. */
    memory: number;
    /** Threads count too. */
    processes: number;
    /** In MiB, for each file that it writes. */
    fileSize: number;
}

/** What the program prints, and the line that is then typed. The last turn has no line. */
interface Turn {
    prompt: string;
    line?: string;
    /** How to show a prompt that is not only text. */
    shown?: string;
}

interface WorkFile {
    /** Its folders and its name. */
    path: string[];
    size: number;
    writeTo(target: string): void | Promise<void>;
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
