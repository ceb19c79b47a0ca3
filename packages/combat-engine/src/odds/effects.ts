// What a step of the game does to a table of healths, forwards for chances and backwards for values.
import type { Distribution } from "./distribution.ts";
import { type Box, emptyTable, lastLiving, rowStart, sizeOf, type Table, widthOf } from "./health-table.ts";

export interface Effect {
  /** The healths that can follow from those of `box`. */
  image(box: Box): Box;
  /** The steps of one push or pull. */
  cost(box: Box): number;
  /** Adds the chances of `from`, moved by the step, to `to`. */
  push(from: Table, to: Table): void;
  /** The value of each health in `box`, given the values after the step. */
  pull(after: Table, box: Box): Table;
}

/** What a cell costs, in steps, in a plain pass over a table. */
const PASS = 4;

/** A step that sets hit points without chance. More hit points before must never mean fewer after. */
export function healing(newHp: (hp: number, maxHp: number) => number): Effect {
  const woundAfter = (wound: number, maxHp: number): number => maxHp - newHp(maxHp - wound, maxHp);
  function eachMove(from: Box, to: Box, move: (source: number, target: number) => void): void {
    for (let maxHp = from.lowMax; maxHp <= from.highMax; maxHp++) {
      const [source, target] = [rowStart(from, maxHp), rowStart(to, maxHp)];
      for (let wound = from.lowWound, last = lastLiving(from, maxHp); wound <= last; wound++) {
        move(source + wound, target + woundAfter(wound, maxHp));
      }
    }
  }
  return {
    image: (box) => ({
      ...box,
      lowWound: woundAfter(box.lowWound, box.highMax),
      highWound: woundAfter(box.highWound, box.highMax),
    }),
    cost: (box) => 2 * PASS * sizeOf(box),
    push: ({ box, cells }, to) =>
      eachMove(box, to.box, (source, target) => {
        to.cells[target] = (to.cells[target] as number) + (cells[source] as number);
      }),
    pull(after, box) {
      const table = emptyTable(box);
      eachMove(box, after.box, (source, target) => {
        table.cells[source] = after.cells[target] as number;
      });
      return table;
    },
  };
}

/** A step that leaves health alone. Its values are the very table that follows it. */
export const UNHARMED: Effect = { ...healing((hp) => hp), pull: (after) => after };

/** The sum of `weights[k] * cells[at + k * stride]` for k below `count`. */
function weightedSum(
  weights: Float64Array,
  cells: Float64Array,
  at: number,
  stride: number,
  count: number,
): number {
  let sum = 0;
  for (let k = 0, index = at; k < count; k++, index += stride)
    sum += (weights[k] as number) * (cells[index] as number);
  return sum;
}

function spread(
  weights: Float64Array,
  cells: Float64Array,
  at: number,
  stride: number,
  count: number,
  amount: number,
): void {
  for (let k = 0, index = at; k < count; k++, index += stride) {
    cells[index] = (cells[index] as number) + (weights[k] as number) * amount;
  }
}

/** A step that moves health by a random amount. `aim` says in which row the outcomes start, how far apart they lie, and how many the hero survives. */
function byChance(
  chances: Float64Array,
  image: (box: Box) => Box,
  cost: (box: Box) => number,
  aim: {
    row: (maxHp: number) => number;
    stride: (to: Box) => number;
    count: (wound: number, maxHp: number) => number;
  },
): Effect {
  function eachCell(
    from: Box,
    to: Box,
    visit: (source: number, target: number, stride: number, count: number) => void,
  ): void {
    const stride = aim.stride(to);
    for (let maxHp = from.lowMax; maxHp <= from.highMax; maxHp++) {
      const [source, target] = [rowStart(from, maxHp), rowStart(to, aim.row(maxHp))];
      for (let wound = from.lowWound, last = lastLiving(from, maxHp); wound <= last; wound++) {
        visit(source + wound, target + wound, stride, aim.count(wound, maxHp));
      }
    }
  }
  return {
    image,
    cost,
    push: ({ box, cells }, to) =>
      eachCell(box, to.box, (source, target, stride, count) => {
        if (cells[source] !== 0) spread(chances, to.cells, target, stride, count, cells[source] as number);
      }),
    pull(after, box) {
      const table = emptyTable(box);
      eachCell(box, after.box, (source, target, stride, count) => {
        table.cells[source] = weightedSum(chances, after.cells, target, stride, count);
      });
      return table;
    },
  };
}

/** A battle or a challenge: the wound deepens, and whoever it would kill drops out. */
export function harm({ chances, stride }: Distribution): Effect {
  const count = (wound: number, maxHp: number): number =>
    Math.min(chances.length, Math.ceil((maxHp - wound) / stride));
  const worst = (box: Box): number => (count(box.lowWound, box.highMax) - 1) * stride;
  const typicalCount = (box: Box): number => count((box.lowWound + box.highWound) / 2, box.highMax);
  return byChance(
    chances,
    (box) => ({ ...box, highWound: Math.min(box.highMax - 1, box.highWound + worst(box)) }),
    (box) => sizeOf(box) * (PASS + typicalCount(box)),
    { row: (maxHp) => maxHp, stride: () => stride, count },
  );
}

/** A new level: hit points and their maximum rise together, so the wound stays. */
export function growth({ first, chances }: Distribution): Effect {
  return byChance(
    chances,
    (box) => ({ ...box, lowMax: box.lowMax + first, highMax: box.highMax + first + chances.length - 1 }),
    (box) => sizeOf(box) * (PASS + chances.length),
    { row: (maxHp) => maxHp + first, stride: widthOf, count: () => chances.length },
  );
}
