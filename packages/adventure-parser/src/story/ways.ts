// Tells the lines that lead to a scene from prose.
import type { Cell } from "../text/lines.ts";
import { part } from "./cells.ts";
import type { Reading } from "./reading.ts";
import { ANY_ARROW, ANY_BULLET, PLAIN_ARROW, PLAIN_BULLET, splitAtArrow } from "./typography.ts";

/** A choice or, with no label, a plain way on. `after` is all that follows the arrow. */
export interface Way {
  label: Cell | undefined;
  after: Cell;
  isAboveChoice?: boolean;
}

function wayBy(cell: Cell, arrows: RegExp, bullets: RegExp): Way | undefined {
  const [before, after] = splitAtArrow(cell, arrows) ?? [];
  if (!before || !after) return undefined;
  if (before.text === "") return { label: undefined, after };
  const bullet = bullets.exec(cell.text)?.[0];
  return bullet === undefined ? undefined : { label: part(before, bullet.length), after };
}

const CLOSES = /^(?:##(?!#)|@ *(?:else|end)(?!\p{L}))/iu;

/**
 * The way that each line is, if it is one. An unusual arrow or bullet could be prose, so it counts only if it leads to a scene
 * that the story has, and stands where a way can: last, or above a choice.
 */
export function waysIn(cells: Cell[], reading: Reading): (Way | undefined)[] {
  const ways = cells.map((): Way | undefined => undefined);
  let below: "nothing" | "choice" | "step" = "nothing";
  for (let index = cells.length - 1; index >= 0; index--) {
    const cell = cells[index] as Cell;
    if (cell.text.startsWith("//")) continue;
    const unusual = reading.isLiteral ? undefined : wayBy(cell, ANY_ARROW, ANY_BULLET);
    const counts: boolean =
      unusual !== undefined &&
      (below === "nothing" || (below === "choice" && unusual.label !== undefined)) &&
      reading.hasScene(unusual.after.text.replace(/ *(?:\(|\/\/).*/, ""));
    const way: Way | undefined = counts ? unusual : wayBy(cell, PLAIN_ARROW, PLAIN_BULLET);
    ways[index] = way && { ...way, isAboveChoice: below === "choice" };
    below = CLOSES.test(cell.text) ? "nothing" : way?.label ? "choice" : "step";
  }
  return ways;
}

const UNSEEN = /[\u2028\u2029]|^\p{Default_Ignorable_Code_Point}/u;
const SEEN = /[^\s\p{Default_Ignorable_Code_Point}][^\u2028\u2029]*/gu;

/** A line that holds a step, broken at a word processor's soft breaks and with no unseen mark at its start. */
export function mendedLine(cell: Cell): Cell[] {
  if (!UNSEEN.test(cell.text)) return [cell];
  const parts = [...cell.text.matchAll(SEEN)].map((match) =>
    part(cell, match.index, match.index + match[0].length),
  );
  if (!parts.some(({ text }) => /^(?:@|#|\/\/)/.test(text) || text.search(ANY_ARROW) >= 0)) return [cell];
  return parts;
}
