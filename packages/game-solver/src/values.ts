// The backward pass: what each state is worth, from the ends of the game towards its start.
import type { EndRule, Place, State } from "./game.ts";
import type { Shape } from "./layout.ts";
import type { Group, Node, Nodes, Target } from "./nodes.ts";
import { type After, KernelPiece, type ListedPiece, Scratch } from "./piece.ts";
import { type ValueTable, ValueTables } from "./tables.ts";

/** The values inside pieces are kept up to this much, for the questions that play asks. */
const BYTES_KEPT = 2 ** 25;

const scratch = new Scratch();

export class Values {
  readonly nodes: Nodes;
  private readonly tables: ValueTables;
  private readonly base: Values | undefined;
  private readonly insides = new Map<string, unknown>();
  private insideBytes = 0;

  /** `base` solves the nodes that are shared with it. */
  constructor(nodes: Nodes, base?: Values) {
    this.nodes = nodes;
    this.base = base;
    this.tables = new ValueTables(nodes.meter, base?.tables);
  }

  valueAt(place: number, state: State): number {
    const { layout } = this.nodes;
    return this.tableOf(this.nodes.nodeAt(place, state)).cells[
      layout.cellOf(state, layout.shapeOf(state))
    ] as number;
  }

  tableOf(node: Node): ValueTable {
    if (node.table) return node.table;
    if (node.set.owner !== this.nodes) return (this.base as Values).tableOf(node);
    const groups: (Group | undefined)[] = this.nodes.groupsFrom(
      [node],
      (each) => !each.table && each.set.owner === this.nodes,
    );
    for (let index = 0; index < groups.length; index++) {
      this.solve(groups[index] as Group);
      groups[index] = undefined;
    }
    return node.table as unknown as ValueTable;
  }

  /** The values at a group's exits, and the name of all that its own values depend on. */
  after(group: Group): [recipe: string, after: After[]] {
    const targets = group.targets ?? this.nodes.targetsOf(group);
    let recipe = `${group.piece.id}`;
    const after = targets.map((target: Target): After => {
      const table =
        typeof target === "number"
          ? ((this.nodes.game.places[target] as Place).rule as EndRule).value
          : this.tableOf(target);
      recipe += typeof table === "number" ? `=${table}` : ` ${table.id}`;
      return typeof table === "number" ? table : table.cells;
    });
    return [recipe, after];
  }

  /** The value of every state of a piece. Unless it is to be `kept`, it is good only until the next is asked for. */
  inside(group: Group, isKept: boolean): Float64Array {
    const piece = group.piece as ListedPiece;
    const [recipe, after] = this.after(group);
    return this.evaluated(piece, recipe, after, isKept);
  }

  /** Keeps the latest of what `make` gives, as far as there is room. */
  kept<Inside>(recipe: string, make: () => [inside: Inside, bytes: number]): Inside {
    if (this.insides.has(recipe)) return this.insides.get(recipe) as Inside;
    if (this.insideBytes > BYTES_KEPT && !this.nodes.layout.isFlat) {
      this.insides.clear();
      this.insideBytes = 0;
    }
    const [inside, bytes] = make();
    this.insides.set(recipe, inside);
    this.insideBytes += bytes;
    return inside;
  }

  private evaluated(piece: ListedPiece, recipe: string, after: After[], isKept: boolean): Float64Array {
    const { meter, layout } = this.nodes;
    const evaluate = (values: Float64Array): Float64Array => {
      piece.evaluate(after, values, meter);
      return values;
    };
    meter.borrow(8 * piece.size);
    // A flat game is one piece, which would otherwise be solved again for the forward pass.
    if (isKept || layout.isFlat)
      return this.kept(recipe, () => [evaluate(new Float64Array(piece.size)), 8 * piece.size]);
    return (this.insides.get(recipe) as Float64Array | undefined) ?? evaluate(scratch.of(piece.size));
  }

  private solve(group: Group): void {
    const { piece, members } = group;
    const [recipe, after] = this.after(group);
    const tables = this.tables.made(recipe, () => {
      if (piece instanceof KernelPiece)
        return [
          this.tables.filled(piece.shape.size, (cells) => piece.kernel.pull(piece.tablesOf(after), cells)),
        ];
      const values = this.evaluated(piece, recipe, after, false);
      return piece.listing.entries.map(({ shape }, entry) =>
        this.tables.filled((shape as Shape).size, (cells) => piece.readEntry(entry, values, cells)),
      );
    });
    for (const [index, node] of members.entries()) node.table = tables[index];
  }
}
