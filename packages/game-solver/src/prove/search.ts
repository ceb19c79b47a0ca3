// Best play by search under upper bounds. A pass sends chances forwards along the options with the highest bounds, which gives the
// exact value L of that way of playing, and then lowers the bounds U of the nodes that it met, backwards. L ≤ V ≤ U, and a pass
// that lowers nothing on its way has L = U. A stage is solved as a whole, since a bound does not fall round a loop that costs nothing.
import { TIE } from "../budget.ts";
import type { State } from "../game.ts";
import { Census } from "../list/census.ts";
import { Flow } from "../list/flow.ts";
import type { Group, Node, Nodes } from "../list/nodes.ts";
import type { ValueTable, ValueTables } from "../list/tables.ts";
import { Values } from "../list/values.ts";

export type Bounds = (place: number, state: State) => ValueTable | number;

/** The values of a stage, given the bounds of the later ones. Playing by them is a policy for every state. */
export class BoundedValues extends Values {
  /** The bounds that passes have lowered. The other nodes have their first ones. */
  readonly lowered: Map<Node, ValueTable>;
  private readonly first: (node: Node) => ValueTable | number;
  private readonly solved = new Map<Node, ValueTable>();

  constructor(
    nodes: Nodes,
    first: BoundedValues["first"],
    lowered = new Map<Node, ValueTable>(),
    tables?: ValueTables,
  ) {
    super(nodes, undefined, tables);
    this.first = first;
    this.lowered = lowered;
  }

  override tableOf(node: Node): ValueTable {
    const { nodes, solved } = this;
    if (solved.has(node)) return solved.get(node) as ValueTable;
    const { stages } = nodes.layout;
    const stage = stages.rank[node.place];
    const groups = stages.isLoop(stage)
      ? nodes.groupsFrom([node], (each) => !solved.has(each), stage)
      : [nodes.groupOf(node)];
    for (const group of groups)
      for (const [member, table] of this.solve(group).entries()) solved.set(group.members[member], table);
    return solved.get(node) as ValueTable;
  }

  /** The same policy, which later passes do not change. */
  frozen(): BoundedValues {
    return new BoundedValues(this.nodes, this.first, new Map(this.lowered), this.tables);
  }

  /** The nodes come by stage, the latest first. */
  lower(met: Iterable<Node>[]): void {
    this.solved.clear();
    try {
      for (const nodes of met) for (const node of nodes) this.lowered.set(node, this.tableOf(node));
    } finally {
      this.solved.clear();
    }
  }

  protected override seenFrom({ members: [from] }: Group, target: Node): ValueTable | number {
    const { rank } = this.nodes.layout.stages;
    return rank[target.place] === rank[from.place]
      ? this.tableOf(target)
      : (this.lowered.get(target) ?? this.first(target));
  }
}

/** What a search has found of one state. `policy` attains the lower figure. */
export interface Finding {
  lower: number;
  upper: number;
  policy: BoundedValues | undefined;
}

/** A cell counts as solved if its value is known this well. */
const ACCURACY = 1e-10;

export class Search {
  readonly values: BoundedValues;
  /** The chances that the last pass brought to each node, by stage. */
  met: Map<Node, Float64Array>[] = [];
  private readonly solvedCells = new Map<Node, Set<number>>();

  constructor(nodes: Nodes, bounds: Bounds) {
    const first = new Map<Node, ValueTable | number>();
    this.values = new BoundedValues(nodes, (node) => {
      if (!first.has(node)) first.set(node, bounds(node.place, nodes.load(node)));
      return first.get(node) as ValueTable | number;
    });
  }

  /** Improves what is `found` of a state, and tells whether that is now exact. */
  pass(place: number, state: State, found: Finding): boolean {
    const { values } = this;
    const lower = this.forwards(place, state);
    if (lower >= found.lower - TIE) Object.assign(found, { lower, policy: values.frozen() });
    values.lower(this.met.toReversed().map((masses) => masses.keys()));
    const upper = values.valueAt(place, state);
    found.upper = Math.min(found.upper, upper);
    if (upper - lower > TIE) return false;
    for (const [node, chances] of this.met.flatMap((masses) => [...masses])) {
      const cells = this.solvedCells.get(node) ?? new Set();
      for (const [cell, chance] of chances.entries())
        if (chance > 0 && upper - lower <= ACCURACY * chance) cells.add(cell);
      this.solvedCells.set(node, cells);
    }
    return true;
  }

  /** Chances stop at the cells that an earlier search has solved. */
  private forwards(place: number, state: State): number {
    const { nodes, lowered } = this.values;
    const { game } = nodes;
    const census = new Census(game);
    const flow = new Flow(nodes, { values: this.values, census });
    let known = 0;
    this.met = [];
    try {
      flow.start(place, state);
      while (!flow.isSpent) {
        const [stage, masses] = flow.next();
        const met = new Map<Node, Float64Array>();
        for (const [node, { chances }] of masses) {
          for (const cell of this.solvedCells.get(node) ?? []) {
            known += chances[cell] * (lowered.get(node) as ValueTable).cells[cell];
            chances[cell] = 0;
          }
          met.set(node, chances.slice());
        }
        this.met.push(met);
        flow.advance(stage);
      }
    } finally {
      flow.close();
    }
    return known + census.valueIn(game) + census.endless * game.endless;
  }
}
