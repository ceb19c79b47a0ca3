// What steers a flow through a piece, and who is told of it.

import type { State } from "../game.ts";
import type { Census } from "./census.ts";
import type { Shape } from "./layout.ts";
import type { Group, Nodes } from "./nodes.ts";
import type { ListedPiece } from "./piece.ts";
import type { PathCounts, Steering } from "./push.ts";
import type { Region } from "./region.ts";
import type { Values } from "./values.ts";

/** Hears of the choices that a flow meets. */
export interface Listener {
  wants(place: number): boolean;
  /** `worth` is by exit, NaN where it is closed. Both it and the state are good only during the call. */
  hear(place: number, chance: number, worth: number[], best: number, stateOf: () => State): void;
}

export interface FlowOptions {
  /** Best play's values. The flow follows them, unless it goes `byShares`. */
  readonly values?: Values | undefined;
  readonly byShares?: boolean | undefined;
  readonly listener?: Listener | undefined;
  readonly census?: Census | undefined;
  /** Hears of a state from which play goes round for ever. The state is good only during the call. */
  readonly onTrap?: ((place: number, state: State, chance: number) => void) | undefined;
  /** Places that absorb whatever comes to them. */
  readonly absorbing?: ReadonlySet<number> | undefined;
}

/** Loads the state of a vertex in one lane, and gives its place. */
export function loadVertex(nodes: Nodes, group: Group, vertex: number, lane: number): number {
  const { listing, region } = group.piece as ListedPiece;
  const state = nodes.load(group.members[0]);
  const { lanes, shape } = listing.entries[0];
  const place = listing.states.read(listing.graph.stateOf[vertex], state);
  region.layout.readCell(lanes[lane], shape as Shape, region.laneAxes, state);
  return place;
}

export function steeringIn(
  options: FlowOptions,
  nodes: Nodes,
  group: Group,
  piece: ListedPiece,
): Steering | undefined {
  const { values, byShares, listener } = options;
  const { states, graph } = piece.listing;
  const { region, lanes } = piece;
  const isHeard = listener !== undefined && region.choices.some((place) => listener.wants(place));
  if (!values || region.choices.length === 0 || (byShares && !isHeard)) return undefined;
  const inside = values.inside(group, false);
  const worth: number[] = [];
  const onChoice: Steering["onChoice"] = (vertex, lane, chance, best) => {
    const place = states.tagOf(graph.stateOf[vertex]);
    if (!listener?.wants(place)) return;
    worth.length = region.game.places[place].next.length;
    worth.fill(Number.NaN);
    for (let edge = graph.first[vertex]; edge < graph.first[vertex + 1]; edge++)
      worth[graph.option[edge]] = inside[graph.to[edge] * lanes + lane];
    listener.hear(place, chance, worth, graph.option[best], () => {
      loadVertex(nodes, group, vertex, lane);
      return nodes.state;
    });
  };
  return { values: inside, isFollowed: !byShares, onChoice: isHeard ? onChoice : undefined };
}

export function newPathCounts({ absorbing }: FlowOptions, { paths, places }: Region): PathCounts {
  const known: boolean[] = [];
  function isBlocked(index: number): boolean {
    for (let path = known[index] === undefined ? paths[index] : undefined; path; path = path.before)
      known[index] ||= absorbing?.has(path.place) as boolean;
    return known[index];
  }
  const blocks = absorbing && [...places].some((place) => absorbing.has(place));
  return {
    taken: paths.map(() => 0),
    isBlocked: blocks ? isBlocked : undefined,
    forever: new Set(),
    traps: [],
    endless: 0,
    absorbed: 0,
  };
}
