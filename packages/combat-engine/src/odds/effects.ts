// What a step of the game does to a table of healths, forwards for chances and backwards for values.
import type { Distribution } from "./distribution.ts";
import { type Box, emptyTable, lastLiving, rowStart, sizeOf, type Table, widthOf } from "./health-table.ts";
import { fourWeightedSums, spread, weightedSum } from "./kernels.ts";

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

/** A step that moves health by a random amount. */
interface Scatter {
  chances: Float64Array;
  /** Added to the maximum at the first outcome. */
  rise: number;
  /** How many cells apart the outcomes lie. */
  stride(to: Box): number;
  /** What each further outcome costs in hit points; 0 where none is fatal. */
  toll: number;
}

function survivable({ chances, toll }: Scatter, hp: number): number {
  return hp > (chances.length - 1) * toll ? chances.length : (((hp - 1) / toll) | 0) + 1;
}

function pushScatter(scatter: Scatter, { box, cells }: Table, to: Table): void {
  const stride = scatter.stride(to.box);
  for (let maxHp = box.lowMax; maxHp <= box.highMax; maxHp++) {
    const source = rowStart(box, maxHp);
    const target = rowStart(to.box, maxHp + scatter.rise);
    for (let wound = box.lowWound, last = lastLiving(box, maxHp); wound <= last; wound++) {
      const chance = cells[source + wound] as number;
      if (chance > 0)
        spread(scatter.chances, to.cells, target + wound, stride, survivable(scatter, maxHp - wound), chance);
    }
  }
}

function pullScatter(scatter: Scatter, after: Table, box: Box): Table {
  const table = emptyTable(box);
  const { cells } = table;
  const { chances } = scatter;
  const stride = scatter.stride(after.box);
  for (let maxHp = box.lowMax; maxHp <= box.highMax; maxHp++) {
    const source = rowStart(box, maxHp);
    const target = rowStart(after.box, maxHp + scatter.rise);
    for (let wound = box.lowWound, last = lastLiving(box, maxHp); wound <= last; wound += 4) {
      // Four at a time, over the outcomes that all four survive; then each takes the rest of its own.
      const shared = wound + 3 <= last ? survivable(scatter, maxHp - wound - 3) : 0;
      if (shared > 0)
        fourWeightedSums(chances, after.cells, target + wound, stride, shared, cells, source + wound);
      for (let own = wound; shared < chances.length && own < wound + 4 && own <= last; own++) {
        const rest = weightedSum(
          chances,
          after.cells,
          target + own,
          stride,
          shared,
          survivable(scatter, maxHp - own),
        );
        cells[source + own] = (cells[source + own] as number) + rest;
      }
    }
  }
  return table;
}

function scattering(scatter: Scatter, image: (box: Box) => Box): Effect {
  return {
    image,
    cost: (box) =>
      sizeOf(box) * (PASS + survivable(scatter, box.highMax - (box.lowWound + box.highWound) / 2)),
    push: (from, to) => pushScatter(scatter, from, to),
    pull: (after, box) => pullScatter(scatter, after, box),
  };
}

/** A battle or a challenge: the wound deepens, and whoever it would kill drops out. */
export function harm({ chances, stride }: Distribution): Effect {
  const scatter = { chances, rise: 0, stride: () => stride, toll: stride };
  return scattering(scatter, (box) => {
    const worst = (survivable(scatter, box.highMax - box.lowWound) - 1) * stride;
    return { ...box, highWound: Math.min(box.highMax - 1, box.highWound + worst) };
  });
}

/** A new level: hit points and their maximum rise together, so the wound stays. */
export function growth({ first, chances }: Distribution): Effect {
  return scattering({ chances, rise: first, stride: widthOf, toll: 0 }, (box) => ({
    ...box,
    lowMax: box.lowMax + first,
    highMax: box.highMax + first + chances.length - 1,
  }));
}
