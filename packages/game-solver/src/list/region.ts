// The places that are solved together: from a stop, or from the stops of a loop of nodes, up to the next boundaries.

import { type Slots, sorted } from "../analyse/liveness.ts";
import { type Mask, Packing } from "../analyse/state-index.ts";
import type { DecisionProcess, Place, State } from "../game.ts";
import { cycleHeads, type Layout } from "./layout.ts";

/**
 * A way from a state through moves that roll nothing. It ends with `place`, and `before` is the rest of it. A path whose
 * `leads` is set has only arrived there.
 */
export interface Path {
  readonly index: number;
  readonly place: number;
  readonly before: Path | undefined;
  readonly leads: "to a state" | "to a boundary" | undefined;
  readonly rule: Place["rule"];
  readonly isIdle: boolean;
  /** For a watched place: the observed values or, until those are known, the paths that differ in them. */
  readonly seen: number[] | Map<string, Path> | undefined;
  /** The variables that are live where it leads. */
  readonly mask: Mask | undefined;
  /** Whether nothing happens at its place, and the last such path that follows from it. */
  readonly isPassed: boolean;
  lastPassed: Path | undefined;
  readonly next: (Path | undefined)[];
}

export class Region {
  readonly game: DecisionProcess;
  readonly layout: Layout;
  readonly places: Set<number>;
  /** The variables that it touches, and those of them that are no axes. */
  readonly packing: Packing;
  readonly keyPacking: Packing;
  /** The axes that it touches, and those that it leaves alone, along which it is solved in lanes. */
  readonly axes: number[];
  readonly laneAxes: number[];
  readonly choices: number[] = [];
  readonly isWatched: boolean;
  readonly paths: Path[] = [];
  private readonly starts: Set<number>;
  private readonly inline: ReadonlySet<number>;
  private readonly stored: Set<number>;
  private readonly roots = new Map<number, Path>();
  private readonly masks = new Map<Slots, [all: Mask, keys: Mask]>();

  /** `inline` are boundaries that it runs through. */
  constructor(
    game: DecisionProcess,
    layout: Layout,
    starts: readonly number[],
    inline: ReadonlySet<number> = new Set(),
  ) {
    this.game = game;
    this.layout = layout;
    this.starts = new Set(starts);
    this.inline = inline;
    this.places = new Set(starts);
    this.stored = new Set(starts);
    const touched = new Set<number>();
    const written = new Set<number>();
    for (const index of this.places) {
      const { rule, next, isWatched } = game.places[index];
      for (const target of next) if (target >= 0 && !this.endsAt(target)) this.places.add(target);
      if (isWatched) for (const slot of game.observed) touched.add(slot);
      if (rule.kind === "choice") this.choices.push(index);
      if (layout.isIdle[index]) continue;
      for (const slot of [...rule.reads, ...rule.writes]) touched.add(slot);
      for (const slot of rule.writes) written.add(slot);
      if (rule.kind !== "move" || rule.roll) this.stored.add(index);
    }
    const passed = [...this.places].filter((place) => !this.stored.has(place));
    for (const head of passed.length > 0 ? cycleHeads(passed, game.places) : []) this.stored.add(head);
    for (const { slot, top } of layout.axes) {
      if (top === undefined) continue;
      if (written.has(top)) touched.add(slot);
      touched.add(top);
    }
    this.isWatched = [...this.places].some((place) => game.places[place]?.isWatched);
    const slots = sorted(touched);
    this.packing = new Packing(slots, game.variables);
    this.keyPacking = new Packing(
      slots.filter((slot) => !layout.isAxis(slot)),
      game.variables,
    );
    this.axes = layout.axes.flatMap(({ slot }, axis) => (touched.has(slot) ? axis : []));
    this.laneAxes = layout.axes.flatMap(({ slot }, axis) => (touched.has(slot) ? [] : axis));
  }

  masksAt(place: number): [all: Mask, keys: Mask] {
    const live = this.layout.live[place];
    if (!this.masks.has(live))
      this.masks.set(live, [this.packing.maskOf(live), this.keyPacking.maskOf(live)]);
    return this.masks.get(live) as [Mask, Mask];
  }

  isStart(place: number): boolean {
    return this.starts.has(place);
  }

  /** The path of a state's own place. */
  rootAt(place: number, state: State): Path {
    if (!this.roots.has(place)) this.roots.set(place, this.pathTo(place, undefined, undefined));
    return this.observing(this.roots.get(place) as Path, state);
  }

  extend(path: Path, exit: number): Path {
    const place = this.game.places[path.place].next[exit];
    const next = this.pathTo(
      place,
      path,
      this.endsAt(place) ? "to a boundary" : this.stored.has(place) ? "to a state" : undefined,
    );
    path.next[exit] = next;
    return next;
  }

  /** The first path from here on at which something happens, or the last before a state or a boundary. */
  pastIdle(first: Path): Path {
    for (let path = first; !first.lastPassed; ) {
      const next = path.next[0] ?? this.extend(path, 0);
      if (next.isPassed) path = next;
      else first.lastPassed = next.leads ? path : next;
    }
    return first.lastPassed;
  }

  observing(path: Path, state: State): Path {
    if (path.seen === undefined) return path;
    const twins = path.seen as Map<string, Path>;
    const seen = this.game.observed.map((slot) => state[slot]);
    const key = seen.join();
    if (!twins.has(key)) twins.set(key, this.pathTo(path.place, path.before, undefined, seen));
    return twins.get(key) as Path;
  }

  private endsAt(place: number): boolean {
    return this.layout.isBoundary[place] === 1 && !this.inline.has(place);
  }

  private pathTo(place: number, before: Path | undefined, leads: Path["leads"], values?: number[]): Path {
    const { rule, isWatched } = this.game.places[place];
    const path: Path = {
      index: this.paths.length,
      place,
      before,
      leads,
      rule,
      isIdle: this.layout.isIdle[place] === 1,
      seen: isWatched && !leads ? (values ?? new Map()) : undefined,
      mask: leads && this.masksAt(place)[0],
      isPassed: this.layout.isIdle[place] === 1 && !isWatched && !leads,
      lastPassed: undefined,
      next: [],
    };
    this.paths.push(path);
    return path;
  }
}
