// A guide is a policy: rules for each decision. This follows one, and solves the story under it.

import type { ChoiceRule, DecisionProcess, FlowOptions, Place, State } from "@pelikone/game-solver";
import { Census, CLOSED, exhaustively, type Meter } from "@pelikone/game-solver";
import { openExits } from "../advance.ts";
import { FOE_HP, HP, MAX_HP, POTIONS } from "../machine/slots.ts";
import type { Decision } from "../machine/transition.ts";
import type { BattleSetting } from "../solve/battle-kernel.ts";
import type { Chart } from "../solve/chart.ts";
import { transitionAt } from "../solve/chart-view.ts";
import { follow } from "../solve/count-games.ts";
import { holds } from "./columns.ts";
import type { Readable } from "./facts.ts";
import type { Tip } from "./rules.ts";

/** Where no rule applies, the reader picks at random among what is open. */
export interface Advice {
  readonly facts: readonly Readable[];
  readonly rules: readonly Tip[];
  /** How many of the first rules are the standing advice on `anytime` choices, which is the same at every list. */
  readonly standing: number;
}

export interface Guide {
  readonly hero: number;
  readonly advice: ReadonlyMap<Decision, Advice>;
}

export const adviceAt = ({ advice }: Guide, decision: Decision): Advice =>
  advice.get(decision) ?? { facts: [], rules: [], standing: 0 };

export const ruleFollowed = ({ facts, rules }: Advice, { offers }: Decision, state: State): Tip | undefined =>
  rules.find(
    ({ choice, terms }) =>
      offers[choice]?.isOpen(state) && terms.every((term) => holds(term, facts[term.fact].valueIn(state))),
  );

/** The exits among which the guide has a reader pick. */
export function exitsBy(guide: Guide, decision: Decision, state: State): number[] {
  if (decision.phase === "hero") return [guide.hero];
  const rule = ruleFollowed(adviceAt(guide, decision), decision, state);
  const open = rule ? [rule.choice] : openExits(decision, state);
  return open.length > 0 ? open : [decision.offers.length];
}

function ruleBy(guide: Guide, decision: Decision, own: ChoiceRule, hear: (state: State) => void): ChoiceRule {
  const { facts, rules } = adviceAt(guide, decision);
  const asked = rules.flatMap(({ terms }) => terms.flatMap(({ fact }) => facts[fact].reads));
  const reads = [...new Set([...own.reads, ...asked])];
  return {
    ...own,
    reads,
    weightReads: reads,
    shares(state) {
      const exits = exitsBy(guide, decision, state);
      hear(state);
      return [...decision.offers.keys(), decision.offers.length].map((exit) =>
        exits.includes(exit) ? 1 / exits.length : CLOSED,
      );
    },
  };
}

/** Where the games go under a guide. `hear` is told of the states in which a choice is solved. */
export function censusUnder(
  guide: Guide,
  chart: Chart,
  meter: Meter,
  hear: (place: number, state: State) => void,
  onTrap: FlowOptions["onTrap"],
): Census {
  const battle = chart.state.slice();
  const places = chart.game.places.map((place, index): Place => {
    const { rule, kernel } = place;
    const transition = transitionAt(chart, index);
    if (rule.kind === "choice")
      return { ...place, rule: ruleBy(guide, transition as Decision, rule, (state) => hear(index, state)) };
    const fight = transition.kind === "move" && transition.fight;
    if (!kernel || !fight) return place;
    const advice: BattleSetting["advice"] = (foeHp, potions, hp, maxHp) => {
      Object.assign(battle, { [FOE_HP]: foeHp, [POTIONS]: potions, [HP]: hp, [MAX_HP]: maxHp });
      return fight.turn.offers[exitsBy(guide, fight.turn, battle)[0]]?.choice.type ?? "attack";
    };
    return { ...place, kernel: chart.kernelOf(fight, kernel.exits, advice) };
  });
  // Cash that can buy nothing more is otherwise forgotten, and a rule might ask about it.
  const asksCash = [...guide.advice.values()].some(({ facts, rules }) =>
    rules.some(({ terms }) => terms.some(({ fact }) => facts[fact]?.name === "cash")),
  );
  const game: DecisionProcess = {
    ...chart.game,
    places,
    isBest: false,
    endless: 0,
    ...(asksCash && { simplify: () => 0 }),
  };
  return exhaustively({ game, stages: chart.stages, state: chart.state }, meter, (nodes) => {
    const census = new Census(game);
    follow(chart, nodes, chart.heroPlaces[guide.hero], { census, onTrap });
    return census;
  });
}
