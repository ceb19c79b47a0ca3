import { type Budget, ListedStrategy, type Listener, OverBudget, TIE } from "@pelikone/game-solver";
import type { StoryGame } from "../game.ts";
import type { Decision } from "../machine/transition.ts";
import type { ChartView } from "./chart-view.ts";
import { follow } from "./count-games.ts";
import { type StoryPlan, withPlan } from "./plan.ts";
import type { StorySolved } from "./solving.ts";

/** What best play thinks of one of a scene's choices, over the heroes who come to it that way. */
export interface Verdict {
  scene: number;
  /** The `anytime` choices count on from the scene's own. */
  option: number;
  /** Whether some hero can do no better. */
  everBest: boolean;
  /** Whether another choice is ever open beside it. */
  hadRival: boolean;
  /** The most by which it differs from another open choice. */
  stakes: number;
  /** The highest chance of winning that anyone has after it, and after any choice beside it. */
  bestAfter: number;
  bestBefore: number;
}

const NO_EFFECT = 1e-9;

/** With `isHasty`, a list is passed over once each of its choices has been seen to be best, to matter and to win. */
function judge({ positions }: ChartView, verdicts: Map<number, Verdict[]>, isHasty: boolean): Listener {
  const settled = new Set<number>();
  const listAt = (place: number): Decision | undefined => {
    const { transition } = positions[place];
    return transition.kind === "decision" && transition.phase === "choice" ? transition : undefined;
  };
  return {
    wants: (place) => !settled.has(listAt(place)?.scene ?? -1) && listAt(place) !== undefined,
    hear(place, _, worth) {
      const { scene, offers } = listAt(place) as Decision;
      const count = offers.length - Number(offers.at(-1)?.choice.type === "drink");
      const known = verdicts.get(scene) ?? [];
      let lowest = 1;
      let highest = -1;
      let open = 0;
      for (let option = 0; option < count; option++) {
        if (Number.isNaN(worth[option])) continue;
        lowest = Math.min(lowest, worth[option]);
        highest = Math.max(highest, worth[option]);
        open++;
      }
      let proven = 0;
      for (let option = 0; option < count; option++) {
        const value = worth[option];
        if (!Number.isNaN(value)) {
          known[option] ??= {
            scene,
            option,
            everBest: false,
            hadRival: false,
            stakes: 0,
            bestAfter: 0,
            bestBefore: 0,
          };
          const verdict = known[option];
          verdict.hadRival ||= open > 1;
          verdict.everBest ||= value + TIE >= highest;
          verdict.stakes = Math.max(verdict.stakes, highest - value, value - lowest);
          verdict.bestAfter = Math.max(verdict.bestAfter, value);
          verdict.bestBefore = Math.max(verdict.bestBefore, highest);
        }
        const verdict = known[option];
        if (verdict?.everBest && verdict.stakes > NO_EFFECT && verdict.bestAfter > 0) proven++;
      }
      verdicts.set(scene, known);
      if (isHasty && proven === count) settled.add(scene);
    },
  };
}

/**
 * What best play thinks of the scenes' choices, for every hero who comes to them by steady play or by best play. With
 * `isHasty` it is quicker, and the figures of a choice that is sometimes best are only lower bounds.
 */
export function judgeChoices(
  start: StoryGame,
  plan: StoryPlan,
  options: Partial<Budget> & { isHasty?: boolean } = {},
): StorySolved<{ verdicts: Verdict[] }> {
  return withPlan(start, plan, options, ({ chart, answer: { strategy } }) => {
    if (!(strategy instanceof ListedStrategy))
      throw new OverBudget("that needs the value of every state, which is past the budget");
    const { values } = strategy;
    const verdicts = new Map<number, Verdict[]>();
    const listener = judge(chart, verdicts, options.isHasty ?? false);
    for (const byShares of [false, true])
      for (const hero of chart.heroPlaces) follow(chart, values.nodes, hero, { values, byShares, listener });
    return {
      verdicts: [...verdicts.values()].flat().sort((a, b) => a.scene - b.scene || a.option - b.option),
    };
  });
}
