// Gathers the states in which a guide's reader decides, by playing games, and asks best play what each option loses there.

import type { Dice, Player, State } from "@pelikone/game-solver";
import { keyOf, livenessOf, playOut, sorted } from "@pelikone/game-solver";
import { openExits } from "../advance.ts";
import type { Decision } from "../machine/transition.ts";
import { transitionAt } from "../solve/chart-view.ts";
import type { Solution } from "../solve/plan.ts";
import { asChance } from "../solve/plan.ts";
import type { Readable } from "./facts.ts";
import { factsAt } from "./facts.ts";
import type { Guide } from "./guide.ts";
import { exitsBy } from "./guide.ts";
import type { Case } from "./rules.ts";

/** A state that is on a circle. */
export interface Trap {
  place: number;
  state: State;
}

export interface Notes {
  readonly facts: Readable[];
  readonly unknown: string[];
  readonly cases: Map<string, Case>;
}

const FIRST_DETOUR = 5e-4;
/** A game that comes to one state so often is taken to circle, and best play finishes it. */
const MOST_RETURNS = 8;
const MOST_DECISIONS = 3000;
const MOVES_AROUND = 300;

/** Dice that mostly show their lowest or their highest face, to find what is rare. */
export const wildDice = (dice: Dice): Dice => ({
  roll: (sides) => [1, sides, dice.roll(sides)][dice.roll(3) - 1] as number,
});

export class Cases {
  readonly notes: Map<Decision, Notes> = new Map();
  /** Where games have been seen to circle. */
  readonly traps: Trap[] = [];
  private readonly solution: Solution;
  private readonly live: readonly (readonly number[])[];
  private readonly firstMoves = new Map<number, [sum: number, games: number]>();
  private readonly liveAt = new Map<Decision, Set<number>>();

  constructor(solution: Solution) {
    const { chart, meter } = solution;
    this.solution = solution;
    this.live = livenessOf({ ...chart.game, observed: [] }, chart.stages, [], meter).live;
    for (const [place, { transition }] of chart.positions.entries())
      if (transition.kind === "decision")
        this.liveAt.set(
          transition,
          new Set([...(this.liveAt.get(transition) ?? []), ...(this.live[place] ?? [])]),
        );
  }

  notesAt(decision: Decision): Notes {
    const known = this.notes.get(decision);
    if (known) return known;
    const { setting } = this.solution.chart.machine;
    const notes = {
      ...factsAt(setting, decision, sorted(this.liveAt.get(decision) ?? [])),
      cases: new Map(),
    };
    this.notes.set(decision, notes);
    return notes;
  }

  /** How many other places a game has passed, on average, when it first comes to this one. */
  firstMoveAt(place: number): number {
    const [sum, games] = this.firstMoves.get(place) ?? [Number.MAX_VALUE, 1];
    return sum / games;
  }

  /** Plays one game by a guide, or with none by best play. It gives the value of its end. */
  play(
    guide: Guide | undefined,
    dice: Dice,
    weight: number,
    first = 0,
    start: State = this.solution.chart.state,
  ): number {
    const { chart, play, meter } = this.solution;
    const expert = play.newPlayer();
    const returns = new Map<Case, number>();
    const met = new Set<number>();
    let decisions = 0;
    let isLed = guide === undefined;
    const player: Player = (place, state) => {
      const decision = transitionAt(chart, place) as Decision;
      const [only = decision.offers.length, another] = openExits(decision, state);
      if (another === undefined) return only;
      const found = this.caseAt(place, decision, state);
      const times = (returns.get(found) ?? 0) + 1;
      returns.set(found, times);
      if (times < MOST_RETURNS) found.weight += weight;
      if (!isLed && times > MOST_RETURNS && exitsBy(guide as Guide, decision, state)[0] !== found.best) {
        for (const [each, often] of returns)
          if (often > MOST_RETURNS / 2) each.detour = Math.min(1, 8 * each.detour);
        this.traps.push({ place, state: state.slice() });
        isLed = true;
      }
      const exits = isLed ? [expert(place, state)] : exitsBy(guide as Guide, decision, state);
      return exits[dice.roll(exits.length) - 1] as number;
    };
    const watch = (place: number): boolean => {
      if (first === 0 && !met.has(place)) {
        const [sum, games] = this.firstMoves.get(place) ?? [0, 0];
        this.firstMoves.set(place, [sum + weight * met.add(place).size, games + weight]);
      }
      return chart.game.places[place]?.rule.kind !== "choice" || ++decisions < MOST_DECISIONS;
    };
    meter.renew();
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
      return exits[dice.roll(exits.length) - 1] as number;
    };
    playOut(chart.game, first, start, { player, dice, meter, watch: () => ++moves < MOVES_AROUND });
    return met;
  }

  private caseAt(place: number, decision: Decision, state: State): Case {
    const { facts, cases } = this.notesAt(decision);
    const key = keyOf(place, this.live[place] as number[], state);
    const known = cases.get(key);
    if (known) return known;
    const { worth, exit } = this.solution.play.estimate(place, state);
    const chance = asChance(worth[exit] as number);
    const losses = decision.offers.map(({ isOpen }, each) =>
      isOpen(state) ? Math.max(0, chance - (worth[each] || 0)) : Number.NaN,
    );
    const found = {
      weight: 0,
      values: facts.map(({ valueIn }) => valueIn(state)),
      losses,
      best: exit,
      detour: FIRST_DETOUR,
    };
    cases.set(key, found);
    return found;
  }
}
