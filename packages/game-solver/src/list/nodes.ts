// The nodes of a game, found as they are needed, and the pieces that lead from each to the next.

import { componentLists, edgesOf } from "../analyse/components.ts";
import type { Slots } from "../analyse/liveness.ts";
import { Packing, StateIndex } from "../analyse/state-index.ts";
import type { Meter } from "../budget.ts";
import { BYTES, STEPS } from "../costs.ts";
import type { ChanceRule, DecisionProcess, State } from "../game.ts";
import type { Layout } from "./layout.ts";
import { KernelPiece, type Piece } from "./piece.ts";
import { Pieces } from "./piece-cache.ts";
import type { ValueTable } from "./tables.ts";

export class Node {
  readonly set: NodeSet;
  readonly index: number;
  readonly place: number;
  /** Its values, once they are solved. */
  table: ValueTable | undefined;
  /** The loop of nodes that it lies on, if any. */
  loop: Group | undefined;
  /** Its number while groups are being found. */
  found = -1;

  constructor(set: NodeSet, index: number) {
    this.set = set;
    this.index = index;
    this.place = set.place;
  }
}

/** The nodes at one place. */
export interface NodeSet {
  readonly place: number;
  readonly owner: Nodes;
  readonly keys: StateIndex;
  readonly nodes: Node[];
}

/** A node, or the place of an end. */
export type Target = Node | number;

/** Nodes that are solved together: one alone, or a loop of them. */
export interface Group {
  readonly members: Node[];
  readonly piece: Piece;
  /** Where each exit leads, if that is known. */
  targets?: Target[] | undefined;
}

export class Nodes {
  readonly game: DecisionProcess;
  readonly layout: Layout;
  readonly meter: Meter;
  readonly pieces: Pieces;
  /** The state that is being worked on. Only the live slots of its place mean anything. */
  readonly state: State;
  /** What the last arrival took from the capped variable. */
  surplus = 0;
  private readonly sets: (NodeSet | undefined)[] = [];
  private readonly packings = new Map<Slots, Packing>();
  private readonly base: { nodes: Nodes; isAffected: ReadonlySet<number> } | undefined;

  /** With a `base`, the game differs from that one only at the `changed` places, and shares all that lies past them. */
  constructor(
    game: DecisionProcess,
    layout: Layout,
    meter: Meter,
    base?: { nodes: Nodes; changed: readonly number[] },
  ) {
    this.game = game;
    this.layout = layout;
    this.meter = meter;
    this.state = Float64Array.from(game.variables, ({ min }) => min);
    this.pieces = new Pieces(
      game,
      layout,
      meter,
      base && { pieces: base.nodes.pieces, changed: base.changed },
    );
    this.base = base && { nodes: base.nodes, isAffected: layout.stages.leadingTo(base.changed) };
  }

  /** Whether the nodes at a place are its own, and not those of its base. */
  owns(place: number): boolean {
    return this.base?.isAffected.has(place) ?? true;
  }

  /** Only if it has been met. */
  find(place: number, state: State): Node | undefined {
    const set = this.sets[place];
    return set?.nodes[set.keys.find(0, state)];
  }

  nodeAt(place: number, state: State): Node {
    if (this.base && !this.owns(place)) return this.base.nodes.nodeAt(place, state);
    const set = this.sets[place] ?? this.addSet(place);
    const index = set.keys.add(0, state);
    if (index === set.nodes.length) {
      this.meter.hold(BYTES.node);
      set.nodes.push(new Node(set, index));
    }
    return set.nodes[index];
  }

  load({ set, index }: Node): State {
    set.keys.read(index, this.state);
    return this.state;
  }

  /** Loads the state at an exit of a group, and gives its place. */
  loadExit({ members, piece }: Group, exit: number): number {
    const { place, values } = piece.exits[exit];
    const state = this.load(members[0]);
    const slots = piece instanceof KernelPiece ? [] : piece.region.keyPacking.slots;
    for (let at = 0; at < slots.length; at++) state[slots[at]] = values[at];
    return place;
  }

  /** Runs the loaded state on to a stop or an end. `passing` hears of each place on the way, and may end the run by giving false. */
  arrive(from: number, start: number, passing?: (place: number) => boolean): Target | undefined {
    const { game, layout, state } = this;
    const { rank } = layout.stages;
    this.meter.spend(STEPS.arrival);
    this.surplus = 0;
    let place = start;
    while (!layout.isStop[place]) {
      const { rule, next } = game.places[place];
      if (rule.kind === "end") return place;
      if (passing && !passing(place)) return undefined;
      place = next[layout.isIdle[place] ? 0 : (rule as ChanceRule).take(state, 0)];
    }
    // Inside a loop, a node must come back as the very same one.
    if (rank[place] !== rank[from]) this.surplus = game.simplify(place, state);
    return this.nodeAt(place, state);
  }

  targetsOf(group: Group): Target[] {
    const { place } = group.members[0].set;
    return group.piece.exits.map((_, exit) => this.arrive(place, this.loadExit(group, exit)) as Target);
  }

  groupOf(node: Node): Group {
    return node.loop ?? { members: [node], piece: this.pieces.ofNode(node.place, this.load(node)) };
  }

  /**
   * The groups of the roots and of all that they lead to, each after those that it leads to. It goes only through nodes
   * that are `open`, and with `stage` only within that.
   */
  groupsFrom(roots: Node[], isOpen: (node: Node) => boolean, stage?: number): Group[] {
    const { rank } = this.layout.stages;
    const found = [...roots];
    const groups: Group[] = [];
    const edges: number[][] = [];
    let held = 0;
    try {
      for (const [index, node] of found.entries()) node.found = index;
      for (const node of found) {
        const group: Group = { members: [node], piece: this.pieces.ofNode(node.place, this.load(node)) };
        const targets = group.piece.exits.map(({ place }, exit) =>
          stage === undefined || rank[place] === stage
            ? (this.arrive(node.place, this.loadExit(group, exit)) as Target)
            : -1,
        );
        const next: number[] = [];
        for (const target of targets) {
          if (
            typeof target === "number" ||
            !isOpen(target) ||
            (stage !== undefined && rank[target.place] !== stage)
          )
            continue;
          if (target.found < 0) target.found = found.push(target) - 1;
          next.push(target.found);
        }
        if (stage === undefined) group.targets = targets;
        groups.push(group);
        edges.push(next);
        const bytes = 2 * BYTES.node + 24 * targets.length;
        held += bytes;
        this.meter.spend(STEPS.node);
        this.meter.hold(bytes);
      }
      return componentLists(edgesOf(edges)).map((members) => {
        const [first = 0] = members;
        if (members.length === 1 && !edges[first]?.includes(first)) return groups[first];
        return found[first]?.loop ?? this.loopOf(members.map((member) => groups[member]));
      });
    } finally {
      for (const node of found) node.found = -1;
      this.meter.release(held);
    }
  }

  /** Frees a stage that no chance will come to again. */
  forget(stage: number): void {
    for (const place of this.layout.stages.members[stage]) {
      const set = this.sets[place];
      if (!set) continue;
      this.meter.release(set.keys.bytes + BYTES.node * set.nodes.length);
      this.sets[place] = undefined;
      this.pieces.forget(place);
    }
  }

  private loopOf(alone: Group[]): Group {
    const members = new Set(alone.map(({ members: [node] }) => node));
    const inline = new Set<number>();
    for (const group of alone) {
      const from = group.members[0].place;
      for (const [exit, { place }] of group.piece.exits.entries()) {
        if (this.layout.stages.rank[place] !== this.layout.stages.rank[from]) continue;
        const passed: number[] = [];
        const target = this.arrive(from, this.loadExit(group, exit), (each) => passed.push(each) > 0);
        if (members.has(target as Node)) for (const each of passed) inline.add(each);
      }
    }
    const { piece, order } = this.pieces.ofLoop(
      [...members],
      (node) => node.place,
      (node) => this.load(node),
      inline,
    );
    const loop = { members: order, piece };
    this.meter.hold(BYTES.node + 8 * order.length);
    for (const node of order) node.loop = loop;
    return loop;
  }

  private addSet(place: number): NodeSet {
    const live = this.layout.live[place];
    const packing =
      this.packings.get(live) ??
      new Packing(
        live.filter((slot) => !this.layout.isAxis(slot)),
        this.game.variables,
      );
    this.packings.set(live, packing);
    this.sets[place] = { place, owner: this, keys: new StateIndex(packing, this.meter), nodes: [] };
    return this.sets[place];
  }
}
