import type { Limits } from "./running/limits.ts";
import type { WorkFile } from "./work/files.ts";

/** What a program is given. */
export interface Setup {
  /** The files in its folder, by name. */
  files: Record<string, string>;
  /** The arguments of each run, in order. The last run is judged. */
  runs: string[][];
  input: string;
  /** The time zone, if it is not UTC. */
  zone?: string;
}

export interface Printed {
  stdout: string;
  stderr: string;
}

/** What a program did, once it has ended by itself. */
export interface Outcome extends Printed {
  status: number;
  /** What the first run printed, to hold the last one against. */
  first: Printed;
  endedAt: number;
  /** A file that it left, or undefined. */
  read: (name: string) => string | undefined;
}

export interface Failure {
  message: string;
  /** The first lines that differ. An empty one means that there was no line. */
  difference?: { expected: string; actual: string };
  hint?: string;
  /** The end of what it had printed when it hung, flooded or crashed. */
  output?: string;
  /** The run as a person would have seen it, beside the expected one. */
  screens?: Screens;
}

/** Rows of text, with each typed line in «these marks». `at` is the row of the first difference, or -1. */
export interface Screens {
  /** Absent where a judge decides. */
  expected?: string[];
  actual: string[];
  at: number;
  difference?: { expected: string; actual: string };
}

/** What the program prints, and the line that is then typed. The last turn has no line. */
export interface Turn {
  prompt: string;
  line?: string;
  /** How to show a prompt that is not only text. */
  shown?: string;
}

export interface Case {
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
  referee?: { command: string[]; folder: string; runs: number };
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
  unitTest?: { file: string; id: string[]; module: string; imported: string[] };
  setup: (now: number) => Setup;
  /** Judges the text alone, so that it can also be used on a run that was cut short. */
  compare?: ((stdout: string) => Failure | undefined) | undefined;
  judge: (outcome: Outcome, startedAt: number) => Failure | undefined;
}

/** Made by `parseSuite`, `pairsSuite`, `eekotsiSuite` or `lukupeliSuite`. */
export interface Suite {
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

export type Result = {
  name: string;
  about: string;
  seconds: number;
  points: number;
  max: number;
  hidden?: true;
} & (
  | {
      status: "passed" | "skipped";
      /** How the calls of a doctest gave their answers, where the suite leaves that free. */
      answer?: "returned" | "printed" | "both";
    }
  | ({
      status: "failed";
      stderr: string;
      /** An earlier case that failed in the same way. */
      sameAs?: string;
      /** The case's own `hint`. */
      advice?: string;
    } & Failure &
      Setup)
);
