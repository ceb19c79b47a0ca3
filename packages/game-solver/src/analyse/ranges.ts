// Interval analysis: for each place, a range that holds every value which a live variable can have there.
// range(t) ⊇ image(rule(s), range(s)) for each way s → t, and ranges grow until that is so.
import type { Meter } from "../budget.ts";
import { STEPS } from "../costs.ts";
import type { Problem, Range, Rule, State } from "../game.ts";
import { type Liveness, livenessOf } from "./liveness.ts";
import { imager, type RuleImage } from "./rule-image.ts";

/** A range that has grown so often round a loop is given all that its variable can have. */
const MOST_GROWTHS = 80;

export class Ranges {
  readonly problem: Problem;
  readonly liveness: Liveness;
  /** By place. One that is idle, or that no play reaches, has none. */
  readonly images: (RuleImage | undefined)[] = [];
  /** By place: the lowest and the highest of each live slot, side by side. */
  private readonly boxes: (Float64Array | undefined)[] = [];
  private readonly growths: Uint16Array;
  private readonly isWaiting: Uint8Array;
  private readonly imageOf: (rule: Rule, exits: number) => RuleImage;
  private readonly low: State;
  private readonly high: State;
  readonly meter: Meter;

  constructor(problem: Problem, meter: Meter) {
    const { game, stages, state } = problem;
    const opaque = game.variables.flatMap(({ isOpaque }, slot) => (isOpaque ? slot : []));
    this.problem = problem;
    this.meter = meter;
    this.liveness = livenessOf(game, stages, opaque, meter);
    this.growths = new Uint16Array(game.places.length);
    this.isWaiting = new Uint8Array(game.places.length);
    this.low = state.map((value, slot) => (opaque.includes(slot) ? game.variables[slot].min : value));
    this.high = state.map((value, slot) => (opaque.includes(slot) ? game.variables[slot].max : value));
    this.imageOf = imager(game.variables, this.low, this.high, meter);
    this.arrive(0);
    for (const members of stages.members)
      while (members.some((place) => this.isWaiting[place]))
        for (const place of members) if (this.isWaiting[place]) this.leave(place);
  }

  /** For a slot that is live at a place which has an image. */
  at(place: number, slot: number): Range {
    const box = this.boxes[place] as Float64Array;
    const index = 2 * this.liveness.live[place].indexOf(slot);
    return [box[index], box[index + 1]];
  }

  holds(place: number, state: State): boolean {
    const box = this.boxes[place];
    const fits = (slot: number, at: number): boolean =>
      (box?.[2 * at] as number) <= state[slot] && state[slot] <= (box?.[2 * at + 1] as number);
    return box !== undefined && this.liveness.live[place].every(fits);
  }

  /** By slot, the most that it can be anywhere. */
  highest(): Float64Array {
    const most = this.problem.state.slice();
    for (const [place, box] of this.boxes.entries()) {
      const live = box ? this.liveness.live[place] : [];
      for (let at = 0; at < live.length; at++)
        most[live[at]] = Math.max(most[live[at]], box?.[2 * at + 1] as number);
    }
    return most;
  }

  private leave(place: number): void {
    const { low, high } = this;
    const { places, variables } = this.problem.game;
    const { rule, next } = places[place];
    this.isWaiting[place] = 0;
    this.load(place);
    const image = this.imageOf(rule, next.length);
    this.images[place] = image;
    for (const [exit, after] of image.exits.entries()) {
      if (!after || next[exit] < 0) continue;
      if (exit > 0) this.load(place);
      for (const [at, slot] of after.slots.entries()) {
        const { min, max, most, isOpaque } = variables[slot];
        low[slot] = isOpaque ? min : after.ends[2 * at];
        high[slot] = isOpaque ? max : Math.max(low[slot], Math.min(most, after.ends[2 * at + 1]));
      }
      this.arrive(next[exit]);
    }
  }

  private load(place: number): void {
    const box = this.boxes[place] as Float64Array;
    const live = this.liveness.live[place];
    for (let at = 0; at < live.length; at++) {
      this.low[live[at]] = box[2 * at];
      this.high[live[at]] = box[2 * at + 1];
    }
  }

  private arrive(first: number): void {
    const { places, variables } = this.problem.game;
    const { isIdle } = this.liveness;
    let place = first;
    for (let passed = 0; isIdle[place] && passed < places.length; passed++) place = places[place]?.next[0];
    if (isIdle[place]) return;
    const live = this.liveness.live[place];
    const isNew = this.boxes[place] === undefined;
    const box = this.boxes[place] ?? new Float64Array(2 * live.length);
    const jumps = this.growths[place] >= MOST_GROWTHS;
    let grew = isNew;
    this.meter.spend(STEPS.rangePlace + STEPS.liveSlot * live.length);
    if (isNew) this.meter.hold(100 + box.byteLength);
    for (let at = 0; at < live.length; at++) {
      const slot = live[at];
      const falls = isNew || this.low[slot] < box[2 * at];
      const rises = isNew || this.high[slot] > box[2 * at + 1];
      if (falls) box[2 * at] = jumps ? variables[slot].min : this.low[slot];
      if (rises) box[2 * at + 1] = jumps ? variables[slot].max : this.high[slot];
      grew ||= falls || rises;
    }
    this.boxes[place] = box;
    if (!grew || this.isWaiting[place]) return;
    this.isWaiting[place] = 1;
    this.growths[place] += 1;
  }
}
