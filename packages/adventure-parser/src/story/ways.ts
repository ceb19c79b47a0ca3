// Tells the lines that lead to a scene from prose.
import type { Cell } from "../lines.ts";
import { part } from "./cells.ts";
import type { Reading } from "./reading.ts";
import { ANY_ARROW, ANY_BULLET, PLAIN_ARROW, PLAIN_BULLET, splitAtArrow } from "./typography.ts";

/** A choice or, with no label, a plain way on. `after` is all that follows the arrow. */
export interface Way {
  label: Cell | undefined;
  after: Cell;
}

function wayBy(cell: Cell, arrows: RegExp, bullets: RegExp): Way | undefined {
  const [before, after] = splitAtArrow(cell, arrows) ?? [];
  if (!before || !after) return undefined;
  if (before.text === "") return { label: undefined, after };
  const bullet = bullets.exec(cell.text)?.[0];
  return bullet === undefined ? undefined : { label: part(before, bullet.length), after };
}

/** An unusual arrow or bullet could be prose, so it counts only if it leads to a scene that the story has. */
export function wayIn(cell: Cell, reading: Reading): Way | undefined {
  const plain = wayBy(cell, PLAIN_ARROW, PLAIN_BULLET);
  const mended = reading.isLiteral ? undefined : wayBy(cell, ANY_ARROW, ANY_BULLET);
  if (
    !mended ||
    (plain && plain.label?.text === mended.label?.text && plain.after.text === mended.after.text)
  )
    return plain;
  if (!reading.hasScene(mended.after.text.replace(/ *\(.*/, ""))) return plain;
  reading.format = 2;
  return mended;
}

const UNSEEN = /[\u2028\u2029]|^\p{Default_Ignorable_Code_Point}/u;
const SEEN = /[^\s\p{Default_Ignorable_Code_Point}][^\u2028\u2029]*/gu;

/** A line that holds a step, broken at a word processor's soft breaks and with no unseen mark at its start. */
export function mendedLine(cell: Cell, reading: Reading): Cell[] {
  if (!UNSEEN.test(cell.text)) return [cell];
  const parts = [...cell.text.matchAll(SEEN)].map((match) =>
    part(cell, match.index, match.index + match[0].length),
  );
  if (!parts.some(({ text }) => /^(?:@|#|\/\/)/.test(text) || text.search(ANY_ARROW) >= 0)) return [cell];
  reading.format = 2;
  return parts;
}
