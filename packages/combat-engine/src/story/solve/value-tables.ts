// Tables of values, by potions and hit points. Equal tables are stored once, and what is made of them is made once.
import { restedHp } from "../../choices.ts";
import type { Meter } from "../../odds/budget.ts";
import { eachShifted, type Move } from "./moves.ts";

export interface Values {
  readonly id: number;
  readonly width: number;
  readonly cells: Float64Array;
}

const TABLE_BYTES = 300;
const RECIPE_BYTES = 100;
const CELL_STEPS = 10;

function hashOf(cells: Float64Array): number {
  const words = new Int32Array(cells.buffer);
  let hash = 0;
  for (let at = 0; at < words.length; at++) hash = (Math.imul(hash, 0x9e3779b1) + (words[at] as number)) | 0;
  return hash >> 2;
}

function isEqual(a: Float64Array, b: Float64Array): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return a.length === b.length;
}

export class ValueTables {
  private readonly byHash = new Map<number, Values[]>();
  private readonly byRecipe = new Map<string, Values>();
  private readonly rows: number;
  private readonly meter: Meter;
  private count = 0;
  /** Most tables turn out to be stored already, and then their memory serves the next. */
  private spare: Float64Array | undefined;

  constructor(rows: number, meter: Meter) {
    this.rows = rows;
    this.meter = meter;
  }

  /** The table that `fill` makes of an empty one. `recipe` names all that it depends on. */
  made(recipe: string, width: number, fill: (cells: Float64Array) => void): Values {
    const known = this.byRecipe.get(recipe);
    if (known) return known;
    const bytes = 8 * this.rows * width + TABLE_BYTES;
    this.meter.hold(bytes + RECIPE_BYTES);
    this.meter.spend(CELL_STEPS * this.rows * width);
    const cells =
      this.spare?.length === this.rows * width ? this.spare.fill(0) : new Float64Array(this.rows * width);
    fill(cells);
    const hash = hashOf(cells);
    const alike = this.byHash.get(hash) ?? [];
    const twin = alike.find((table) => isEqual(table.cells, cells));
    const table = twin ?? { id: this.count++, width, cells };
    this.spare = twin && cells;
    if (twin) this.meter.release(bytes);
    else this.byHash.set(hash, [...alike, table]);
    this.byRecipe.set(recipe, table);
    return table;
  }

  constant(value: number, width: number): Values {
    return this.made(`=${value} ${width}`, width, (cells) => {
      for (let at = 0; at < cells.length; at += width) cells.fill(value, at + 1, at + width);
    });
  }

  /** The values before a move, from those after it. */
  before(move: Move, after: Values, width: number): Values {
    if (move.hp === 0 && move.potions === 0) return after;
    return this.made(`s${after.id} ${move.hp} ${move.potions} ${width}`, width, (cells) =>
      eachShifted(move, this.rows, width, (from, to) => {
        cells[from] = after.cells[to] as number;
      }),
    );
  }

  higher(a: Values, b: Values): Values {
    if (a === b) return a;
    return this.made(`m${a.id} ${b.id}`, a.width, (cells) => {
      for (let at = 0; at < cells.length; at++)
        cells[at] = Math.max(a.cells[at] as number, b.cells[at] as number);
    });
  }

  mixed(chance: number, a: Values, b: Values): Values {
    return this.made(`x${a.id} ${b.id} ${chance}`, a.width, (cells) => {
      for (let at = 0; at < cells.length; at++)
        cells[at] = chance * (a.cells[at] as number) + (1 - chance) * (b.cells[at] as number);
    });
  }

  /** A challenge passes now, or costs its damage and is the same challenge again. */
  challenged(chance: number, damage: number, { id, width, cells: after }: Values): Values {
    return this.made(`c${id} ${chance} ${damage}`, width, (cells) => {
      for (let at = 0; at < cells.length; at++) {
        const again =
          damage === 0 ? (after[at] as number) : at % width > damage ? (cells[at - damage] as number) : 0;
        cells[at] = chance * (after[at] as number) + (1 - chance) * again;
      }
    });
  }

  /**
   * The values for a hero who may drink first. With `restocked`, the values after paying for a potion, the hero may also
   * buy one while holding fewer than `most`.
   */
  refreshed({ id, width, cells: after }: Values, heal: number, restocked?: Values, most = 0): Values {
    return this.made(`d${id} ${restocked?.id}`, width, (cells) => {
      for (let row = 0; row < this.rows; row++) {
        const stock = row < Math.min(most, this.rows - 1) ? restocked?.cells : undefined;
        for (let hp = 1, at = row * width + 1; hp < width; hp++, at++) {
          const drunk =
            row > 0 && hp < width - 1
              ? (cells[(row - 1) * width + restedHp(hp, width - 1, heal)] as number)
              : 0;
          cells[at] = Math.max(after[at] as number, drunk, stock ? (stock[at + width] as number) : 0);
        }
      }
    });
  }
}
