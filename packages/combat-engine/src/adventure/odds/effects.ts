// What a step of the game does to a table of healths, forwards for chances and backwards for values.
import { dieValue, type Throw } from "../../rules/dice.ts";
import { type HealthRange, type HealthTable, lastLiving, rowStart, sizeOf, widthOf } from "./health-table.ts";
import { correlate, movingSum, PADDING } from "./kernels.ts";

export interface HealthEffect {
  /** The healths that can follow from those of `box`. */
  image(box: HealthRange): HealthRange;
  /** The steps of one push or pull. */
  cost(box: HealthRange): number;
  /** Adds the chances of `from`, moved by the step, to `to`. */
  push(from: HealthTable, to: HealthTable): void;
  /** Fills in the value of each living health of `before`, given the values after the step. */
  pull(after: HealthTable, before: HealthTable): void;
}

/** What a cell costs, in steps, in a plain pass over a table. */
const PASS = 4;

/** Calls `visit` for each row that has a living hero, with the index of wound 0 in both tables and the row's last wound. */
function eachRow(
  from: HealthRange,
  to: HealthRange,
  visit: (source: number, target: number, last: number, maxHp: number) => void,
): void {
  for (let maxHp = Math.max(from.lowMax, from.lowWound + 1); maxHp <= from.highMax; maxHp++)
    visit(rowStart(from, maxHp), rowStart(to, maxHp), lastLiving(from, maxHp), maxHp);
}

/** A step that changes the wound without chance. A deeper wound before must never mean a lighter one after. */
export function healing(woundAfter: (wound: number) => number): HealthEffect {
  const woundsOf = (box: HealthRange): Int32Array =>
    new Int32Array(widthOf(box)).map((_, at) => woundAfter(box.lowWound + at));
  return {
    image: (box) => ({ ...box, lowWound: woundAfter(box.lowWound), highWound: woundAfter(box.highWound) }),
    cost: (box) => PASS * sizeOf(box),
    push({ box, cells }, { box: next, cells: moved }) {
      const wounds = woundsOf(box);
      eachRow(box, next, (source, target, last) => {
        for (let wound = box.lowWound, k = 0; wound <= last; wound++, k++) {
          const at = target + wounds[k];
          moved[at] = moved[at] + cells[source + wound];
        }
      });
    },
    pull({ box: next, cells: after }, { box, cells }) {
      const wounds = woundsOf(box);
      eachRow(box, next, (source, target, last) => {
        for (let wound = box.lowWound, k = 0; wound <= last; wound++, k++)
          cells[source + wound] = after[target + wounds[k]];
      });
    },
  };
}

/** A step that leaves health alone. */
export const UNHARMED: HealthEffect = healing((wound) => wound);

function deepened(box: HealthRange, most: number): HealthRange {
  return { ...box, highWound: Math.min(box.highMax - 1, box.highWound + most) };
}

/** A battle: the wound deepens by k with `chances[k]`, and whoever it would kill drops out. */
export function harm(chances: Float64Array): HealthEffect {
  const most = chances.length - 1;
  const lineFor = (box: HealthRange): Float64Array =>
    new Float64Array(widthOf(deepened(box, most)) + PADDING);
  return {
    image: (box) => deepened(box, most),
    cost: (box) =>
      sizeOf(box) * (PASS + Math.min(most, box.highMax - (box.lowWound + box.highWound) / 2) / 2),
    // A row is read backwards here, which turns pushing into the same sum as pulling.
    push({ box, cells }, to) {
      const [line, sums] = [lineFor(box), lineFor(box)];
      eachRow(box, to.box, (source, target, last, maxHp) => {
        const deepest = Math.min(maxHp - 1, last + most);
        const length = deepest - box.lowWound + 1;
        line.fill(0, 0, deepest - last);
        for (let wound = box.lowWound; wound <= last; wound++) line[deepest - wound] = cells[source + wound];
        correlate(chances, line, length, sums, length);
        for (let k = 0, at = target + deepest; k < length; k++, at--) to.cells[at] = to.cells[at] + sums[k];
      });
    },
    pull(after, { box, cells }) {
      const [line, sums] = [lineFor(box), lineFor(box)];
      eachRow(box, after.box, (source, target, last, maxHp) => {
        const length = Math.min(maxHp - 1, last + most) - box.lowWound + 1;
        for (let k = 0, at = target + box.lowWound; k < length; k++) line[k] = after.cells[at + k];
        correlate(chances, line, length, sums, last - box.lowWound + 1);
        for (let wound = box.lowWound, k = 0; wound <= last; wound++) cells[source + wound] = sums[k++];
      });
    },
  };
}

/** A challenge is passed now, or costs its damage and is the same challenge again. More than `most` damage is negligible. */
export function challenge(chance: number, damage: number, most: number): HealthEffect {
  const lineFor = (box: HealthRange): Float64Array => new Float64Array(widthOf(deepened(box, most)));
  return {
    image: (box) => deepened(box, most),
    cost: (box) => PASS * sizeOf(deepened(box, most)),
    push({ box, cells }, to) {
      const rolls = lineFor(box);
      eachRow(box, to.box, (source, target, last, maxHp) => {
        for (
          let wound = box.lowWound, k = 0, deepest = Math.min(maxHp - 1, last + most);
          wound <= deepest;
          wound++, k++
        ) {
          const again = k >= damage ? (1 - chance) * rolls[k - damage] : 0;
          const rolling = again + (wound <= last ? cells[source + wound] : 0);
          rolls[k] = rolling;
          to.cells[target + wound] = to.cells[target + wound] + chance * rolling;
        }
      });
    },
    pull(after, { box, cells }) {
      const values = lineFor(box);
      eachRow(box, after.box, (source, target, last, maxHp) => {
        const deepest = Math.min(maxHp - 1, last + most);
        for (let wound = deepest, k = deepest - box.lowWound; k >= 0; wound--, k--) {
          const again = wound + damage <= deepest ? (1 - chance) * values[k + damage] : 0;
          const value = again + chance * after.cells[target + wound];
          values[k] = value;
          if (wound <= last) cells[source + wound] = value;
        }
      });
    },
  };
}

/** A new level: hit points and their maximum rise together, so the wound stays. Each die is a moving sum down a column. */
export function growth(dice: Throw): HealthEffect {
  const lowest = dieValue(dice, 1);
  const spread = dieValue(dice, dice.sides) - lowest;
  const [rise, reach] = [dice.count * lowest, dice.count * spread];
  const image = (box: HealthRange): HealthRange => ({
    ...box,
    lowMax: box.lowMax + rise,
    highMax: box.highMax + rise + reach,
  });
  /** Spreads `line` over the dice: each cell becomes the mean of those that the dice lead to, further on. */
  function roll(line: Float64Array, length: number): void {
    for (let die = 0; die < dice.count; die++) movingSum(line, length - die * spread, spread, dice.sides);
  }
  return {
    image,
    cost: (box) => PASS * dice.count * (sizeOf(image(box)) + reach * widthOf(box)),
    push({ box, cells }, to) {
      const line = new Float64Array(box.highMax - box.lowMax + 1 + 2 * reach);
      for (let wound = box.lowWound; wound <= box.highWound; wound++) {
        const [first, top] = [Math.max(box.lowMax, wound + 1), box.highMax + reach];
        line.fill(0);
        for (let maxHp = first; maxHp <= box.highMax; maxHp++)
          line[top - maxHp] = cells[rowStart(box, maxHp) + wound];
        roll(line, top - first + 1 + reach);
        for (
          let maxHp = first, at = rowStart(to.box, first + rise) + wound;
          maxHp <= top;
          maxHp++, at += widthOf(to.box)
        )
          to.cells[at] = to.cells[at] + line[top - maxHp];
      }
    },
    pull(after, { box, cells }) {
      const line = new Float64Array(box.highMax - box.lowMax + 1 + reach);
      const [stride, afterStride] = [widthOf(box), widthOf(after.box)];
      for (let wound = box.lowWound; wound <= box.highWound; wound++) {
        const first = Math.max(box.lowMax, wound + 1);
        const count = box.highMax - first + 1;
        for (
          let k = 0, at = rowStart(after.box, first + rise) + wound;
          k < count + reach;
          k++, at += afterStride
        )
          line[k] = after.cells[at];
        roll(line, count + reach);
        for (let k = 0, at = rowStart(box, first) + wound; k < count; k++, at += stride) cells[at] = line[k];
      }
    },
  };
}
