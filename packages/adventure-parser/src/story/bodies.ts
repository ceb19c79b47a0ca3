// Takes out of a story's lines those that belong to the line above them: a table's rows, and a rule's printed prose.
import type { Cell } from "../text/lines.ts";
import type { Reading } from "./reading.ts";

export const SCENE_START: RegExp = /^##(?!#)/;
const TABLE = /^@ *table(?!\p{L})/iu;
const PRINTED_RULE = /^@ *print +rule *:/i;
const END = /^@ *end$/i;

export function splitBodies(all: Cell[], reading: Reading): { cells: Cell[]; bodies: Map<Cell, Cell[]> } {
  const cells: Cell[] = [];
  const bodies = new Map<Cell, Cell[]>();
  for (let at = 0; at < all.length; ) {
    const head = all[at++] as Cell;
    const isTable = TABLE.test(head.text);
    cells.push(head);
    if (!isTable && !PRINTED_RULE.test(head.text)) continue;
    const belongs = ({ text }: Cell): boolean =>
      isTable ? /^(?:\||\/\/)/.test(text) : !text.startsWith("@") && !SCENE_START.test(text);
    const first = at;
    while (at < all.length && belongs(all[at] as Cell)) at++;
    bodies.set(
      head,
      all.slice(first, at).filter(({ text }) => !text.startsWith("//")),
    );
    if (isTable) continue;
    if (END.test(all[at]?.text ?? "")) at++;
    else
      reading.report(
        "bad-block",
        head,
        "this @print rule has no @end",
        "close its prose with @end, before any step",
      );
  }
  return { cells, bodies };
}
