// The backward pass: what each state is worth, from the ends of the game towards its start. V(s) = Σ P(s → t) × V(t), and at a
// choice under best play the highest V(t).
// V(s) = Σ P(s → t) × V(t) where chance decides, and max V(t) where the player does.
import type { EndRule, State } from "../game.ts";
import type { Shape } from "./layout.ts";
import type { Group, Node, Nodes, Target } from "./nodes.ts";
import { type After, KernelPiece, type ListedPiece } from "./piece.ts";
import { type ValueTable, ValueTables } from "./tables.ts";

/** The values inside pieces are kept up to this much, for the questions that play asks. */
const BYTES_KEPT = 2 ** 25;

export class Values {
  readonly nodes: Nodes;
  readonly tables: ValueTables;
  private readonly base: Values | undefined;
  private readonly insides = new Map<string, unknown>();
  private insideBytes = 0;

  /** `base` solves the nodes that are shared with it. */
  constructor(nodes: Nodes, base?: Values, tables: ValueTables = new ValueTables(nodes.meter, base?.tables)) {
    this.nodes = nodes;
    this.base = base;
    this.tables = tables;
  }

  valueAt(place: number, state: State): number {
    const { layout } = this.nodes;
    return this.tableOf(this.nodes.nodeAt(place, state)).cells[layout.cellOf(state, layout.shapeOf(state))];
  }

  tableOf(node: Node): ValueTable {
    if (node.table) return node.table;
    if (node.set.owner !== this.nodes) return (this.base as Values).tableOf(node);
    const groups: (Group | undefined)[] = this.nodes.groupsFrom(
      [node],
      (each) => !each.table && each.set.owner === this.nodes,
    );
    for (let index = 0; index < groups.length; index++) {
      const group = groups[index] as Group;
      for (const [member, table] of this.solve(group).entries()) group.members[member].table = table;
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
          ? (this.nodes.game.places[target].rule as EndRule).value
          : this.seenFrom(group, target);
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
    return (
      (this.insides.get(recipe) as Float64Array | undefined) ??
      evaluate(layout.workspace.values.of(piece.size))
    );
  }

  protected seenFrom(_: Group, target: Node): ValueTable | number {
    return this.tableOf(target);
  }

  /** The tables of its members. */
  protected solve(group: Group): ValueTable[] {
    const { piece } = group;
    const [recipe, after] = this.after(group);
    return this.tables.made(recipe, () => {
      if (piece instanceof KernelPiece)
        return [
          this.tables.filled(piece.shape.size, (cells) => piece.kernel.pull(piece.tablesOf(after), cells)),
        ];
      const values = this.evaluated(piece, recipe, after, false);
      return piece.listing.entries.map(({ shape }, entry) =>
        this.tables.filled((shape as Shape).size, (cells) => piece.readEntry(entry, values, cells)),
      );
    });
  }
}
