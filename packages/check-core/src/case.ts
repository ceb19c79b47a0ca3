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
}

/** What the program prints, and the line that is then typed. The last turn has no line. */
export interface Turn {
  prompt: string;
  line?: string;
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
  dialogue?: Turn[];
  setup: (now: number) => Setup;
  /** Judges the text alone, so that it can also be used on a run that was cut short. */
  compare?: (stdout: string) => Failure | undefined;
  judge: (outcome: Outcome, startedAt: number) => Failure | undefined;
}

/** Made by `parseSuite`, `eekotsiSuite` or `lukupeliSuite`. */
export interface Suite {
  name: string;
  cases: Case[];
  /** The points that the chosen cases share. Without it, a case is worth its weight. */
  points?: number;
  /** Seconds for one run. */
  timeout?: number;
  /** What its author should know of how it was read. */
  notes?: string[];
}

export type Result = {
  name: string;
  about: string;
  seconds: number;
  points: number;
  max: number;
  hidden?: true;
} & (
  | { status: "passed" | "skipped" }
  | ({
      status: "failed";
      stderr: string;
      /** An earlier case that failed in the same way. */
      sameAs?: string;
    } & Failure &
      Setup)
);
