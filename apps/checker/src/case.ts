/** What a program is given. */
export interface Setup {
  /** The files in its folder, by name. */
  files: Record<string, string>;
  /** The arguments of each run, in order. The last run is judged. */
  runs: string[][];
  input: string;
}

/** What a program did, once it has ended by itself. */
export interface Outcome {
  stdout: string;
  status: number;
  endedAt: number;
  /** A file that it left, or undefined. */
  read: (name: string) => string | undefined;
}

export interface Failure {
  message: string;
  /** The first lines that differ. An empty one means that there was no line. */
  difference?: { expected: string; actual: string };
  hint?: string;
}

export interface Case {
  name: string;
  about: string;
  /** Its result is in doubt if the clock strikes the hour while it runs. */
  readsClock: boolean;
  setup: (now: number) => Setup;
  judge: (outcome: Outcome, startedAt: number) => Failure | undefined;
}
