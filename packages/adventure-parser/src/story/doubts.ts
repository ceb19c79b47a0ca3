// Lines that are legal, but look like something other than what they are read as.

import type { Cell } from "../text/lines.ts";
import { part } from "./cells.ts";
import type { Reading } from "./reading.ts";
import { ANY_ARROW, ANY_BULLET } from "./typography.ts";
import { WORDS } from "./vocabulary.ts";
import type { Way } from "./ways.ts";

const AS_PROSE = "if it is prose, start the line with \\";
const STEP = new RegExp(`(?<![\\p{L}\\p{N}])[@＠](?:${WORDS.join("|")})(?![\\p{L}\\p{N}])`, "iu");
const CONDITION =
  /[([] *(needs|without|costs|weight(?= *\d)|set(?=[^)]*=)|(?:once|hidden)(?= *[,)]))(?!\p{L})[^()[\]]*[)\]]/iu;
export const WRAPPED = "this looks like a choice whose arrow has gone to the next line";
const LONGEST_NAME = 12;

/** Whether some of the first words are a scene's name. */
function startsWithScene(text: string, reading: Reading): boolean {
  const words = text.trim().split(/[\s(),:]+/, LONGEST_NAME);
  return words.some((_, last) =>
    reading.hasScene(
      words
        .slice(0, last + 1)
        .join(" ")
        .replace(/[.!*_]+$/, ""),
    ),
  );
}

function arrowToScene(cell: Cell, reading: Reading): Cell | undefined {
  const arrow = [...cell.text.matchAll(ANY_ARROW)]
    .slice(0, LONGEST_NAME)
    .find((match) => startsWithScene(cell.text.slice(match.index + match[0].length), reading));
  return arrow && part(cell, arrow.index);
}

/** As in "- Fight > Cave". Plain text makes à or è of Word's arrows, and other symbols of what it lacks. */
function hasLostItsArrow({ text }: Cell, reading: Reading): boolean {
  const [, name] = /^.* (?:[^\p{L}\p{N}\s]{1,3}|[àè]) +([^()]+)(?:\(.*\))?$/u.exec(text) ?? [];
  return name !== undefined && reading.hasScene(name.trim());
}

/** `below` is the way on the next line, if that is one. */
export function doubtProse(cell: Cell, below: Way | undefined, reading: Reading): void {
  const { text } = cell;
  const step = STEP.exec(text);
  const hasBullet = ANY_BULLET.test(text);
  if (step) {
    const message = `this line is read as prose, so its ${step[0]} does nothing`;
    reading.doubt(
      "step-in-prose",
      part(cell, step.index),
      message,
      `a step starts its own line; ${AS_PROSE}`,
    );
  } else if (
    below &&
    !below.label &&
    /^[-*•] /.test(text) &&
    below.after.line.number === cell.line.number + 1
  ) {
    reading.doubt("choice-in-prose", cell, WRAPPED, `join the two lines; ${AS_PROSE}`);
  } else if (
    arrowToScene(cell, reading) ||
    (hasBullet && text.search(ANY_ARROW) >= 0) ||
    (hasBullet && below?.label && hasLostItsArrow(cell, reading))
  ) {
    const hint = `write - Label -> Scene, or -> Scene, on a line of its own; ${AS_PROSE}`;
    reading.doubt("choice-in-prose", cell, "this line looks like a choice, but is read as prose", hint);
  }
}

/** `after` is what follows the choice's arrow. */
export function doubtLabel(label: Cell, after: Cell, reading: Reading): void {
  const arrow = arrowToScene(label, reading);
  const condition = CONDITION.exec(label.text);
  const step = STEP.exec(label.text);
  if (arrow) {
    const message = "this line is read as one choice, which leads where its last arrow does";
    reading.doubt("joined-choices", arrow, message, "give each choice a line of its own");
  } else if (condition && !after.text.includes("(")) {
    const message = "these brackets are only a part of the label, so they do nothing";
    const hint = `put them after the scene: - Label -> Scene (${condition[1]?.toLowerCase()} ...)`;
    reading.doubt("condition-in-label", part(label, condition.index), message, hint);
  } else if (step) {
    const message = `this ${step[0]} is only a part of the label, so it does nothing`;
    reading.doubt("step-in-prose", part(label, step.index), message, "a step starts its own line");
  }
}
