// The places that are solved together: from a stop, or from the stops of a loop of nodes, up to the next boundaries.
import type { Game, Place, State } from "./game.ts";
import { cycleHeads, type Layout } from "./layout.ts";
import { type Slots, sorted } from "./liveness.ts";
import { Packing } from "./state-index.ts";

/**
 * A way from a state through moves that roll nothing. It ends with `place`, and `before` is the rest of it. A trail whose
 * `leads` is set has only arrived there.
 */
export interface Trail {
  readonly index: number;
  readonly place: number;
  readonly before: Trail | undefined;
  readonly leads: "to a state" | "to a boundary" | undefined;
  readonly rule: Place["rule"];
  readonly isIdle: boolean;
  /** For a watched place: the observed values or, until those are known, the trails that differ in them. */
  readonly seen: number[] | Map<string, Trail> | undefined;
  /** The bits of the variables that are live where it leads. */
  readonly mask: Int32Array | undefined;
  readonly next: (Trail | undefined)[];
}

export class Region {
  readonly game: Game;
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
  readonly trails: Trail[] = [];
  private readonly starts: Set<number>;
  private readonly inline: ReadonlySet<number>;
  private readonly stored: Set<number>;
  private readonly roots = new Map<number, Trail>();
  private readonly masks = new Map<Slots, [all: Int32Array, keys: Int32Array]>();

  /** `inline` are boundaries that it runs through. */
  constructor(
    game: Game,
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
      const { rule, next, isWatched } = game.places[index] as Place;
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

  masksAt(place: number): [all: Int32Array, keys: Int32Array] {
    const live = this.layout.live[place] as Slots;
    if (!this.masks.has(live))
      this.masks.set(live, [this.packing.maskOf(live), this.keyPacking.maskOf(live)]);
    return this.masks.get(live) as [Int32Array, Int32Array];
  }

  isStart(place: number): boolean {
    return this.starts.has(place);
  }

  /** The trail of a state's own place. */
  rootAt(place: number, state: State): Trail {
    if (!this.roots.has(place)) this.roots.set(place, this.trailTo(place, undefined, undefined));
    return this.observing(this.roots.get(place) as Trail, state);
  }

  extend(trail: Trail, exit: number): Trail {
    const place = (this.game.places[trail.place] as Place).next[exit] as number;
    const next = this.trailTo(
      place,
      trail,
      this.endsAt(place) ? "to a boundary" : this.stored.has(place) ? "to a state" : undefined,
    );
    trail.next[exit] = next;
    return next;
  }

  observing(trail: Trail, state: State): Trail {
    if (trail.seen === undefined) return trail;
    const twins = trail.seen as Map<string, Trail>;
    const seen = this.game.observed.map((slot) => state[slot] as number);
    const key = seen.join();
    if (!twins.has(key)) twins.set(key, this.trailTo(trail.place, trail.before, undefined, seen));
    return twins.get(key) as Trail;
  }

  private endsAt(place: number): boolean {
    return this.layout.isBoundary[place] === 1 && !this.inline.has(place);
  }

  private trailTo(place: number, before: Trail | undefined, leads: Trail["leads"], values?: number[]): Trail {
    const { rule, isWatched } = this.game.places[place] as Place;
    const trail: Trail = {
      index: this.trails.length,
      place,
      before,
      leads,
      rule,
      isIdle: this.layout.isIdle[place] === 1,
      seen: isWatched && !leads ? (values ?? new Map()) : undefined,
      mask: leads && this.masksAt(place)[0],
      next: [],
    };
    this.trails.push(trail);
    return trail;
  }
}
