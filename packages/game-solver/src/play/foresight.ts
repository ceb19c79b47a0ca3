// What a player can see of an option without rolling: whether it loses at once, changes nothing, or heals without waste.
// Learning finds these slowly, since they seldom decide a game.
import type { Meter } from "../budget.ts";
import type { State } from "../game.ts";
import type { Outline } from "./outline.ts";
import type { Runner } from "./runner.ts";

/** Healing is not wasted if it gives this share of the most that it has ever given. */
const WELL_SPENT = 0.8;

export class Foresight {
  private readonly outline: Outline;
  private readonly meter: Meter;
  private readonly healths: number[];
  private readonly after: State;
  /** By place, whether a loss can follow with no roll or choice between. */
  private readonly mayLose: Uint8Array;
  /** By family, where it has healed the most. */
  private readonly records = new Map<string, { healed: number; place: number; exit: number; state: State }>();

  constructor(outline: Outline, meter: Meter) {
    this.outline = outline;
    this.meter = meter;
    this.healths = [...outline.isHealth.keys()].filter((slot) => outline.isHealth[slot]);
    this.after = outline.ranges.problem.state.slice();
    const { places } = outline.ranges.problem.game;
    const sources = places.map((): number[] => []);
    for (const [place, { rule, next }] of places.entries())
      for (const target of rule.kind === "move" && !rule.roll ? next : []) sources[target]?.push(place);
    const losing = new Set([...places.keys()].filter((place) => outline.isLoss(place)));
    for (const place of losing) for (const source of sources[place]) losing.add(source);
    this.mayLose = Uint8Array.from(places, (_, place) => Number(losing.has(place)));
  }

  /** A step that changes nothing could be taken for ever, so it counts as a folly if `mustChange`. */
  isFolly(runner: Runner, place: number, exit: number, state: State, mustChange: boolean): boolean {
    const { after, outline } = this;
    if (!mustChange && !this.mayLose[runner.after(place, exit)]) return false;
    const next = this.look(runner, place, exit, state);
    if (outline.isLoss(next)) return true;
    if (!mustChange || runner.rules[next].kind !== "choice") return false;
    for (const slot of outline.live[place]) if (after[slot] !== state[slot]) return false;
    return true;
  }

  healsWell(runner: Runner, place: number, exit: number, family: string, state: State): boolean {
    const healed = this.healing(runner, place, exit, state);
    const record = this.records.get(family);
    if (healed <= 0) return false;
    // A version of the game with other numbers may heal more or less.
    if (runner !== this.outline.toChoice && runner !== this.outline.toStop)
      return !record || healed >= WELL_SPENT * this.healing(runner, record.place, record.exit, record.state);
    if (healed > (record?.healed ?? 0))
      this.records.set(family, { healed, place, exit, state: state.slice() });
    return healed >= WELL_SPENT * (record?.healed ?? 0);
  }

  private healing(runner: Runner, place: number, exit: number, state: State): number {
    let healed = 0;
    this.look(runner, place, exit, state);
    for (const slot of this.healths) healed += this.after[slot] - state[slot];
    return healed;
  }

  private look(runner: Runner, place: number, exit: number, state: State): number {
    this.after.set(state);
    return runner.run(runner.after(place, exit), this.after, undefined, this.meter);
  }
}
