import type { Diagnostic } from "../text/diagnostic.ts";
import type { Cell } from "../text/lines.ts";

/** A reason why a story cannot be read. */
export interface StoryDiagnostic extends Omit<Diagnostic, "code"> {
  code:
    | Diagnostic["code"]
    | "unknown-word"
    | "unknown-setting"
    | "unknown-scene"
    | "repeated-scene"
    | "repeated-setting"
    | "missing-setting"
    | "bad-name"
    | "misplaced-line"
    | "no-title"
    | "no-end"
    | "after-end"
    | "no-hero"
    | "no-win"
    | "unknown-name"
    | "bad-expression"
    | "bad-block"
    | "bad-call"
    | "bad-table"
    | "no-value";
}

/** A line that is read, but probably not as its author meant. */
export interface StoryDoubt extends Omit<Diagnostic, "code"> {
  code:
    | "step-in-prose"
    | "choice-in-prose"
    | "joined-choices"
    | "condition-in-label"
    | "twin-scenes"
    | "equals-sign"
    | "count-in-name"
    | "unknown-reference";
}

export type StoryReport = (
  code: StoryDiagnostic["code"],
  at: Pick<Cell, "line" | "start">,
  message: string,
  hint: string,
) => void;

/** Why an expression cannot be read. */
export class Misread extends Error {
  readonly code: StoryDiagnostic["code"];
  readonly at: Cell;
  readonly hint: string;

  constructor(code: StoryDiagnostic["code"], at: Cell, message: string, hint: string) {
    super(message);
    this.code = code;
    this.at = at;
    this.hint = hint;
  }
}
