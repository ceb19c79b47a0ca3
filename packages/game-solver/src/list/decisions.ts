// What best play makes of one choice in one state.
import { type Meter, TIE } from "../budget.ts";
import type { State } from "../game.ts";
import { Loop } from "./loop.ts";
import type { Group } from "./nodes.ts";
import { type KernelPiece, ListedPiece } from "./piece.ts";
import type { Lane, StateGraph } from "./state-graph.ts";
import type { Values } from "./values.ts";

/** What each exit is worth, NaN if it is closed, and the exit that best play takes. */
export interface Weighing {
  worth: number[];
  exit: number;
}

export function firstOfTheBest(worth: number[]): number {
  return worth.reduce(
    (best, value, exit) => (value > (worth[best] ?? Number.NEGATIVE_INFINITY) + TIE ? exit : best),
    -1,
  );
}

/** For each buffer of values that is kept, the picks of its loops. */
const knownPicks = new WeakMap<Float64Array, Map<number, Int32Array>>();

/** The edge that best play takes from a choice. */
function pickAt(graph: StateGraph, vertex: number, at: Lane, meter: Meter): number {
  const number = graph.loopOf(vertex);
  if (number < 0) return graph.bestEdge(vertex, at);
  const loop = new Loop(graph, number, meter);
  const known = knownPicks.get(at.numbers) ?? new Map<number, Int32Array>();
  const key = number * at.lanes + at.lane;
  if (!known.has(key)) known.set(key, loop.picks(at).slice(0, loop.end - loop.start));
  knownPicks.set(at.numbers, known);
  return known.get(key)?.[vertex - loop.start] as number;
}

export class Decisions {
  private readonly values: Values;
  /** Play mostly goes on inside the piece where it last was. */
  private last: { group: Group; inside: Float64Array } | undefined;

  constructor(values: Values) {
    this.values = values;
  }

  weigh(place: number, given: State): Weighing {
    const { values } = this;
    const { nodes } = values;
    const state = given.slice();
    nodes.game.simplify(place, state);
    if (this.last && this.vertexIn(this.last.group, place, state) >= 0)
      return this.weighIn(this.last.group, this.last.inside, place, state);
    const node = nodes.nodeAt(nodes.game.places[place].within ?? place, state);
    values.tableOf(node);
    const own = nodes.groupOf(node);
    // In a loop, the choices that do not put off the end are known only to the piece of the whole loop.
    const beyond = nodes.layout.isStop[node.place]
      ? []
      : nodes.targetsOf(own).flatMap((target) => (typeof target === "number" ? [] : (target.loop ?? [])));
    const group = [...beyond, own].find((each) => this.vertexIn(each, place, state) >= 0);
    if (group) {
      this.last = { group, inside: values.inside(group, true) };
      return this.weighIn(group, this.last.inside, place, state);
    }
    const piece = own.piece as KernelPiece;
    const [recipe, after] = values.after(own);
    const battle = values.kept(recipe, () => {
      const weighed = piece.kernel.weigh(piece.tablesOf(after));
      return [weighed, weighed.bytes];
    });
    const worth = battle.worth(state);
    return { worth, exit: firstOfTheBest(worth) };
  }

  /** For a walk through a game: the value of a state at a stop, or inside the piece of the last stop. */
  valueAt(place: number, given: State): number | undefined {
    const { values } = this;
    const { nodes } = values;
    const state = given.slice();
    nodes.game.simplify(place, state);
    if (nodes.layout.isStop[place]) {
      const value = values.valueAt(place, state);
      const group = nodes.groupOf(nodes.nodeAt(place, state));
      this.last =
        group.piece instanceof ListedPiece ? { group, inside: values.inside(group, true) } : undefined;
      return value;
    }
    const vertex = this.last ? this.vertexIn(this.last.group, place, state) : -1;
    if (!this.last || vertex < 0) return undefined;
    const piece = this.last.group.piece as ListedPiece;
    return this.last.inside[vertex * piece.lanes + piece.laneOf(state)];
  }

  /** -1 unless the group's piece has the state, and its nodes agree with it on all that the piece does not touch. */
  private vertexIn({ piece, members }: Group, place: number, state: State): number {
    if (!(piece instanceof ListedPiece) || !piece.region.places.has(place)) return -1;
    const { nodes } = this.values;
    const { region, listing } = piece;
    const entered = nodes.load(members[0]);
    const differs = (slot: number): boolean =>
      entered[slot] !== state[slot] && !region.packing.slots.includes(slot) && !nodes.layout.isAxis(slot);
    return nodes.layout.live[place]?.some(differs)
      ? -1
      : (listing.graph.vertexOf[listing.states.find(place, state, region.masksAt(place)[0])] ?? -1);
  }

  private weighIn(group: Group, numbers: Float64Array, place: number, state: State): Weighing {
    const { game, meter } = this.values.nodes;
    const piece = group.piece as ListedPiece;
    const { lanes } = piece;
    const { graph } = piece.listing;
    const vertex = this.vertexIn(group, place, state);
    const lane = piece.laneOf(state);
    const worth = game.places[place].next.map(() => Number.NaN);
    for (let edge = graph.first[vertex]; edge < graph.first[vertex + 1]; edge++)
      worth[graph.option[edge]] = numbers[graph.to[edge] * lanes + lane];
    return { worth, exit: graph.option[pickAt(graph, vertex, { numbers, lanes, lane }, meter)] };
  }
}
