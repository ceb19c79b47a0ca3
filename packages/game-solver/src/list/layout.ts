// How a game is cut up for solving. A few small variables are the axes of a table. A place and the other live variables
// make a node, which has one such table. With no axes and no boundaries, a layout is flat: the game is one region.

import { componentLists, edgesOf } from "../analyse/components.ts";
import { livenessOf, type Slots, sorted } from "../analyse/liveness.ts";
import type { Stages } from "../analyse/stages.ts";
import type { Meter } from "../budget.ts";
import { asIndex, type DecisionProcess, type Place, type State } from "../game.ts";
import { Workspace } from "./workspace.ts";

const MOST_JOINED = 3;

export interface Axis {
  readonly slot: number;
  readonly min: number;
  readonly most: number;
  readonly top: number | undefined;
}

/** The lengths of a table's axes. The first runs fastest. */
export interface Shape {
  readonly lengths: readonly number[];
  readonly strides: readonly number[];
  readonly size: number;
}

/** Those of the places at which every cycle among them can be broken. */
export function cycleHeads(among: number[], places: readonly Place[]): number[] {
  const local = new Map(among.map((place, index) => [place, index]));
  const next = among.map((place) => places[place].next.map((target) => local.get(target) ?? -1));
  // A cycle must go back somewhere in any order of its places.
  return componentLists(edgesOf(next)).flatMap((members) => {
    if (members.length === 1) return next[members[0]]?.includes(members[0]) ? among[members[0]] : [];
    const position = new Map(members.map((member, index) => [member, index]));
    return members.flatMap((member, index) =>
      next[member].flatMap((target) =>
        (position.get(target) ?? members.length) <= index ? among[target] : [],
      ),
    );
  });
}

export class Layout {
  readonly isFlat: boolean;
  readonly stages: Stages;
  readonly axes: readonly Axis[];
  readonly live: readonly Slots[];
  readonly isIdle: Uint8Array;
  readonly isBoundary: Uint8Array;
  /** The boundaries that have nodes. The others roll nothing and leave the table alone, so play just runs through them. */
  readonly isStop: Uint8Array;
  readonly workspace: Workspace = new Workspace();
  private readonly shapes = new Map<number | string, Shape>();

  constructor(game: DecisionProcess, stages: Stages, axes: readonly number[] | "flat", meter: Meter) {
    const { places, variables } = game;
    const isFlat = axes === "flat";
    const slots = axes === "flat" ? [] : axes;
    this.isFlat = isFlat;
    this.stages = stages;
    this.axes = slots.map((slot) => {
      const { least, most, top } = variables[slot];
      return { slot, min: least, most, top };
    });
    const shaping = this.axes.flatMap(({ slot, top }) => (top === undefined ? slot : [slot, top]));
    ({ live: this.live, isIdle: this.isIdle } = livenessOf(game, stages, sorted(shaping), meter));
    this.isBoundary = Uint8Array.from(places, ({ rule, isBoundary }) =>
      Number(rule.kind === "end" || (isBoundary && !isFlat)),
    );
    this.isStop = Uint8Array.from(places, ({ rule, next }, index) => {
      if (!this.isBoundary[index] || rule.kind === "end") return 0;
      if (next.some((target) => target >= 0 && !this.isBoundary[target])) return 1;
      const touchesTable =
        rule.reads.some((slot) => slots.includes(slot)) || rule.writes.some((slot) => shaping.includes(slot));
      return Number(
        !this.isIdle[index] && (rule.kind === "choice" || rule.roll !== undefined || touchesTable),
      );
    });
    if (game.axes.length === 0) this.joinRuns(places, shaping);
    const looping = [...places.keys()].filter(
      (index) => this.isBoundary[index] && !this.isStop[index] && stages.isLoop(stages.rank[index]),
    );
    for (const head of cycleHeads(looping, places)) this.isStop[head] = 1;
  }

  /** A move on the table that only one roll leads to is solved with that roll, which saves a table for each of its nodes. */
  private joinRuns(places: readonly Place[], onTable: number[]): void {
    const { isBoundary, isStop, isIdle, stages } = this;
    const MANY = -2;
    // The stop that each place is reached from, and for such a stop how many it has taken in.
    const heads = new Int32Array(places.length).fill(-1);
    const joined = new Uint8Array(places.length);
    for (const [stage, members] of stages.members.entries())
      for (const place of members) {
        const { rule, next, isWatched } = places[place];
        const isPlain =
          rule.kind === "move" &&
          !isWatched &&
          !stages.isLoop(stage) &&
          isBoundary[place] === 1 &&
          next.every((target) => isBoundary[target]) &&
          (isIdle[place] === 1 ||
            (rule.writes.every((slot) => this.isAxis(slot)) &&
              rule.reads.every((slot) => onTable.includes(slot))));
        let head = heads[place];
        if (isPlain && head >= 0 && joined[head] < MOST_JOINED) {
          joined[head] += isStop[place];
          isBoundary[place] = 0;
          isStop[place] = 0;
        } else head = isPlain && isStop[place] ? place : MANY;
        for (const target of next)
          heads[target] = heads[target] === -1 || heads[target] === head ? head : MANY;
      }
  }

  isAxis(slot: number): boolean {
    return this.axes.some((axis) => axis.slot === slot);
  }

  shapeOf(state: State): Shape {
    const lengths = this.axes.map(({ min, most, top }) =>
      asIndex(Math.max(min, top === undefined ? most : state[top]) - min + 1),
    );
    const key = lengths.join();
    if (!this.shapes.has(key)) {
      const strides = lengths.map((_, axis) =>
        lengths.slice(0, axis).reduce((product, length) => product * length, 1),
      );
      this.shapes.set(key, {
        lengths,
        strides,
        size: lengths.reduce((product, length) => product * length, 1),
      });
    }
    return this.shapes.get(key) as Shape;
  }

  /** Only a cell that no play reaches can lead past the end of an axis, so it does not matter where that goes. */
  cellOf(state: State, { lengths, strides }: Shape, axes: Iterable<number> = this.axes.keys()): number {
    let cell = 0;
    for (const axis of axes) {
      const { slot, min } = this.axes[axis];
      cell += strides[axis] * Math.max(0, Math.min(lengths[axis] - 1, state[slot] - min));
    }
    return asIndex(cell);
  }

  /** Writes the values of some axes at a cell into `state`. */
  readCell(cell: number, { lengths, strides }: Shape, axes: Iterable<number>, state: State): void {
    for (const axis of axes) {
      const { slot, min } = this.axes[axis];
      state[slot] = min + (Math.floor(cell / strides[axis]) % lengths[axis]);
    }
  }

  /** The cells at which only these axes differ from their least. */
  cellsAlong({ lengths, strides }: Shape, axes: readonly number[]): Int32Array {
    const cells = new Int32Array(axes.reduce((product, axis) => product * lengths[axis], 1));
    let filled = 1;
    for (const axis of axes) {
      const end = filled * lengths[axis];
      for (let at = filled; at < end; at++) cells[at] = cells[at - filled] + strides[axis];
      filled = end;
    }
    return cells;
  }

  holds(state: State): boolean {
    return this.axes.every(
      ({ slot, min, most, top }) => state[slot] >= min && (top !== undefined || state[slot] <= most),
    );
  }

  /** The stage before which no chance has come to any of these places. */
  firstStageBefore(places: readonly number[]): number {
    let first = Number.POSITIVE_INFINITY;
    for (const place of this.stages.leadingTo(places, (each) => this.isStop[each] === 1))
      first = Math.min(first, this.stages.rank[place]);
    return first;
  }
}
