import { type Choice, type Game, policyChoice } from "@pelikone/combat-engine";
import {
  choiceOdds,
  type Plan,
  planBestPlay,
  plannedChoice,
  type Solved,
} from "@pelikone/combat-engine/odds";
import { budgetOf, type Listener, type PolicyName } from "../best-play.ts";
import type { Hint } from "../menu.ts";
import { strongest } from "./strongest.ts";

export class AdventureAdvisor {
  private readonly listener: Listener;
  private planned: Solved<{ plan: Plan }> | undefined;
  private nextTry = 0;
  private raisesSteadily = false;

  constructor(listener: Listener) {
    this.listener = listener;
  }

  /** Past the budget it says so, and waits until half of the rest is played. */
  hints(game: Game): Hint[] {
    const { listener, nextTry, raisesSteadily } = this;
    if (game.encounter < nextTry && !raisesSteadily) return [];
    const solved =
      game.encounter < nextTry
        ? choiceOdds(game, { ...budgetOf(listener), raisesSteadily })
        : strongest((options) => choiceOdds(game, options), listener);
    if (!solved.ok || ("isLowerBound" in solved && solved.isLowerBound)) {
      this.nextTry = Math.ceil((game.encounter + game.adventure.encounters.length) / 2);
      this.raisesSteadily = solved.ok;
    }
    if (!solved.ok) {
      listener.notice?.(`no hints for now: ${solved.message}`);
      return [];
    }
    const most = Math.max(...solved.choices.map(({ winProbability }) => winProbability));
    const best = solved.choices.find(({ winProbability }) => winProbability > most - 1e-12);
    return solved.choices.map((hint) => (hint === best ? { ...hint, isBest: true } : hint));
  }

  choose(game: Game, policy: PolicyName): Choice {
    if (policy !== "best") return policyChoice(game, policy);
    if (!this.planned) {
      this.planned = strongest((options) => planBestPlay(game, options), this.listener);
      if (!this.planned.ok) this.listener.notice?.(`playing steady instead of best: ${this.planned.message}`);
    }
    return this.planned.ok ? plannedChoice(game, this.planned.plan) : policyChoice(game, "steady");
  }
}
