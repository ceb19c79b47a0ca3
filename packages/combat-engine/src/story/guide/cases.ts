// Gathers the states in which a guide's reader decides, by playing games, and asks best play what each option loses there.

import type { Dice, Player, State } from "@pelikone/game-solver";
import { livenessOf, playOut, sorted } from "@pelikone/game-solver";
import { openExits } from "../advance.ts";
import type { Decision } from "../machine/transition.ts";
import { anytimeOf, transitionAt } from "../solve/chart-view.ts";
import { asChance, type Solution, strategyOf } from "../solve/plan.ts";
import { factsAt, type Readable, standingFacts } from "./facts.ts";
import { exitsBy, type Guide } from "./guide.ts";
import type { Case } from "./rules.ts";

/** A state that is on a circle. */
export interface Trap {
  place: number;
  state: State;
}

export interface Notes {
  /** Where `anytime` choices are offered, the standing facts come first. */
  readonly facts: Readable[];
  readonly unknown: string[];
  /** The exit of each `anytime` choice. */
  readonly anytime: number[];
  readonly cases: Map<number, Case>;
}

/** What an option other than the best is taken to cost: at first, and at least where a game has been seen to circle. */
const DETOUR = { first: 5e-4, onACircle: 0.05 };
/** A game that comes to one state so often is taken to circle, and best play finishes it. */
const MOST_RETURNS = 8;
export const MOST_DECISIONS = 3000;
const MOVES_AROUND = 300;

export class Cases {
  readonly notes: Map<Decision, Notes> = new Map();
  /** Where games have been seen to circle. */
  readonly traps: Trap[] = [];
  /** The decisions on those circles. */
  readonly circled: Set<Decision> = new Set();
  readonly standingFacts: Readable[];
  /** How many cases a decision may have. Each round adds to it, so that every round's games have a say. */
  room = 0;
  /** Those of the present game for which there was no room. */
  private readonly passing = new Map<number, Case>();
  private readonly solution: Solution;
  private readonly live: readonly (readonly number[])[];
  private readonly liveAt = new Map<Decision, Set<number>>();

  constructor(solution: Solution) {
    const { chart, meter } = solution;
    this.solution = solution;
    this.standingFacts = standingFacts(chart.machine.setting);
    this.live = livenessOf({ ...chart.game, observed: [] }, chart.stages, [], meter).live;
    for (const [place, { transition }] of chart.positions.entries())
      if (transition.kind === "decision")
        this.liveAt.set(
          transition,
          new Set([...(this.liveAt.get(transition) ?? []), ...(this.live[place] ?? [])]),
        );
  }

  get count(): number {
    return [...this.notes.values()].reduce((sum, { cases }) => sum + cases.size, 0);
  }

  notesAt(decision: Decision): Notes {
    const known = this.notes.get(decision);
    if (known) return known;
    const { setting } = this.solution.chart.machine;
    const { facts, unknown } = factsAt(setting, decision, sorted(this.liveAt.get(decision) ?? []));
    const anytime = decision.offers.flatMap(({ choice }, exit) =>
      anytimeOf(setting.story, decision, choice) < 0 ? [] : exit,
    );
    const standing = anytime.length > 0 ? this.standingFacts : [];
    const own = facts.filter(
      ({ name, kind }) => !standing.some((fact) => fact.name === name && fact.kind === kind),
    );
    const notes = { facts: [...standing, ...own], unknown, anytime, cases: new Map() };
    this.notes.set(decision, notes);
    return notes;
  }

  /** Plays one game by a guide, or with none by best play. It gives the value of its end. */
  play(
    guide: Guide | undefined,
    dice: Dice,
    weight: number,
    first = 0,
    start: State = this.solution.chart.state,
  ): number {
    const { chart, meter } = this.solution;
    const expert = strategyOf(this.solution).newPlayer();
    this.passing.clear();
    const returns = new Map<Case, { times: number; decision: Decision; key: number }>();
    let decisions = 0;
    let isLed = guide === undefined;
    const player: Player = (place, state) => {
      const decision = transitionAt(chart, place) as Decision;
      const [only = decision.offers.length, another] = openExits(decision, state);
      if (another === undefined) return only;
      const key = this.keyAt(place, state);
      const found = this.caseAt(place, decision, state, key);
      const times = (returns.get(found)?.times ?? 0) + 1;
      returns.set(found, { times, decision, key });
      if (times === MOST_RETURNS / 2) Object.assign(found, this.verdictAt(place, decision, state, true));
      if (times < MOST_RETURNS) found.weight += weight;
      if (!isLed && times > MOST_RETURNS && exitsBy(guide as Guide, decision, state)[0] !== found.best) {
        for (const [each, met] of returns) if (met.times > MOST_RETURNS / 2) this.onCircle(each, met);
        this.traps.push({ place, state: state.slice() });
        isLed = true;
      }
      const exits = isLed ? [expert(place, state)] : exitsBy(guide as Guide, decision, state);
      return exits[dice.roll(exits.length) - 1];
    };
    const watch = (place: number): boolean =>
      chart.game.places[place]?.rule.kind !== "choice" || ++decisions < MOST_DECISIONS;
    const value = playOut(chart.game, first, start, { player, dice, meter, watch });
    return guide && isLed ? 0 : value;
  }

  /** The cases that a guide's reader meets on a few rounds of a circle. */
  around(guide: Guide, { place: first, state: start }: Trap, dice: Dice): [Decision, Case][] {
    const { chart, meter } = this.solution;
    const met: [Decision, Case][] = [];
    let moves = 0;
    const player: Player = (place, state) => {
      const decision = transitionAt(chart, place) as Decision;
      const exits = exitsBy(guide, decision, state);
      if (openExits(decision, state).length > 1) met.push([decision, this.caseAt(place, decision, state)]);
      return exits[dice.roll(exits.length) - 1];
    };
    playOut(chart.game, first, start, { player, dice, meter, watch: () => ++moves < MOVES_AROUND });
    return met;
  }

  /** Such a case is kept whether there is room or not. */
  private onCircle(each: Case, { decision, key }: { decision: Decision; key: number }): void {
    each.detour = Math.min(1, Math.max(DETOUR.onACircle, 4 * each.detour));
    this.notesAt(decision).cases.set(key, each);
    this.circled.add(decision);
  }

  private verdictAt(
    place: number,
    { offers }: Decision,
    state: State,
    isCircling: boolean,
  ): Pick<Case, "losses" | "best"> {
    const { worth, exit } = strategyOf(this.solution).guess(place, state, isCircling);
    const chance = asChance(worth[exit]);
    const losses = offers.map(({ isOpen }, each) =>
      isOpen(state) ? Math.max(0, chance - (worth[each] || 0)) : Number.NaN,
    );
    return { losses, best: exit };
  }

  /** A hash of 52 bits, since a text for each state would fill the memory. A clash would only count one case as another. */
  private keyAt(place: number, state: State): number {
    let high = place;
    let low = place;
    for (const slot of this.live[place]) {
      high = Math.imul(high ^ (high >>> 15), 0x9e3779b1) + state[slot];
      low = Math.imul(low ^ (low >>> 13), 0x85ebca6b) + state[slot];
    }
    return (high >>> 0) * 2 ** 20 + (low & 0xfffff);
  }

  private caseAt(place: number, decision: Decision, state: State, key = this.keyAt(place, state)): Case {
    const { facts, cases } = this.notesAt(decision);
    const known = cases.get(key) ?? this.passing.get(key);
    if (known) return known;
    const found = {
      weight: 0,
      values: facts.map(({ valueIn }) => valueIn(state)),
      ...this.verdictAt(place, decision, state, false),
      detour: DETOUR.first,
    };
    (cases.size < this.room ? cases : this.passing).set(key, found);
    return found;
  }
}
