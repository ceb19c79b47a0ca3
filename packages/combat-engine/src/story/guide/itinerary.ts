// Where a guide's readers go, and in which order. A return to a list of choices for another errand is a visit of its own.
import { type ChoiceRule, type Dice, type Meter, type Player, playOut } from "@pelikone/game-solver";
import type { Decision } from "../machine/transition.ts";
import { type ChartView, transitionAt } from "../solve/chart-view.ts";
import { MOST_DECISIONS } from "./cases.ts";
import { adviceAt, exitsBy, type Guide, ruleFollowed } from "./guide.ts";
import type { Tip } from "./rules.ts";

export interface Visit {
  readonly decision: Decision;
  readonly isReturn: boolean;
  /** The games that have it, and how often each rule was followed there. */
  games: number;
  readonly rules: Map<Tip, number>;
  /** How many games went from it straight to each other one. */
  readonly next: Map<Visit, number>;
}

const addTo = <Key>(counts: Map<Key, number>, key: Key): void =>
  void counts.set(key, (counts.get(key) ?? 0) + 1);

export class Itinerary {
  games = 0;
  /** How often each decision was met, in all. */
  readonly times: Map<Decision, number> = new Map();
  private readonly chart: ChartView;
  private readonly guide: Guide;
  private readonly visits = new Map<Decision, Map<string, Visit>>();
  private readonly first: Visit;

  constructor(chart: ChartView, guide: Guide) {
    this.chart = chart;
    this.guide = guide;
    this.first = this.visitOf(transitionAt(chart, 0) as Decision, "");
  }

  /** Follows the guide through one game, and gives the value of its end. */
  play(dice: Dice, meter: Meter): number {
    const { chart, guide } = this;
    // By decision: the exits that this game has taken there, without repeats in a row.
    const errands = new Map<Decision, number[]>();
    let last = this.first;
    let decisions = 0;
    const player: Player = (place, state) => {
      const decision = transitionAt(chart, place) as Decision;
      const exits = exitsBy(guide, decision, state);
      const exit = exits[dice.roll(exits.length) - 1];
      const option = (chart.game.places[place].rule as ChoiceRule).options[exit];
      const taken = errands.get(decision) ?? [];
      const isAside = !option || option.isAside;
      decisions++;
      if (decision.phase !== "battle" || taken.length === 0) addTo(this.times, decision);
      if (isAside || exit === taken.at(-1) || (taken.length > 0 && decision.phase !== "choice")) return exit;
      const visit = this.visitOf(
        decision,
        taken.length === 0 ? "" : `${exit} ${taken.filter((each) => each === exit).length}`,
      );
      const rule = ruleFollowed(adviceAt(guide, decision), decision, state);
      errands.set(decision, [...taken, exit]);
      if (chart.positions[place]?.frame.back) return exit;
      if (rule) addTo(visit.rules, rule);
      visit.games++;
      addTo(last.next, visit);
      last = visit;
      return exit;
    };
    this.games++;
    return playOut(chart.game, 0, chart.state, {
      player,
      dice,
      meter,
      watch: () => decisions < MOST_DECISIONS,
    });
  }

  /** The visits outside every call. Each comes after those that lead to it, and where that leaves a choice, the commoner first. */
  inOrder(): Visit[] {
    // The rarest step of a circle is the one that is taken to lead back.
    const waiting = new Map<Visit, number>([[this.first, 0]]);
    const onward = new Map<Visit, Visit[]>();
    const commonLast = ({ next }: Visit): Visit[] =>
      [...next].sort(([, a], [, b]) => a - b).map(([visit]) => visit);
    const path = new Map([[this.first, commonLast(this.first)]]);
    for (const stack = [this.first]; stack.length > 0; ) {
      const from = stack.at(-1) as Visit;
      const to = path.get(from)?.pop();
      if (!to) path.delete(stack.pop() as Visit);
      if (!to || path.has(to)) continue;
      onward.set(from, [...(onward.get(from) ?? []), to]);
      if (!waiting.has(to)) {
        path.set(to, commonLast(to));
        stack.push(to);
      }
      waiting.set(to, (waiting.get(to) ?? 0) + 1);
    }
    const ordered: Visit[] = [];
    for (const ready = [this.first]; ready.length > 0; ) {
      const visit = ready.sort((a, b) => a.games - b.games).pop() as Visit;
      ordered.push(visit);
      for (const to of onward.get(visit) ?? []) {
        waiting.set(to, (waiting.get(to) as number) - 1);
        if (waiting.get(to) === 0) ready.push(to);
      }
    }
    return ordered.slice(1);
  }

  private visitOf(decision: Decision, errand: string): Visit {
    const known = this.visits.get(decision) ?? new Map<string, Visit>();
    const visit = known.get(errand) ?? {
      decision,
      isReturn: errand !== "",
      games: 0,
      rules: new Map(),
      next: new Map(),
    };
    this.visits.set(decision, known.set(errand, visit));
    return visit;
  }
}
