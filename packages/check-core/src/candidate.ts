import type { Failure, Setup } from "./case.ts";
import type { Command } from "./running/command.ts";
import type { OnTerminal } from "./running/terminal.ts";
import type { WorkFile } from "./work/files.ts";

/** One program. Nothing is carried from one of its cases to the next, so their order cannot matter. */
export interface Candidate {
  command: Command;
  /** For one run. */
  seconds: number;
  onTerminal: OnTerminal | undefined;
  /** What each run's folder starts with. */
  data: readonly WorkFile[];
}

export interface Trial {
  failure: Failure | undefined;
  setup: Setup;
  stderr: string;
  answer?: "returned" | "printed" | "both";
}
