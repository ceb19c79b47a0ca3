import { type Game, policyChoice } from "@pelikone/combat-engine";
import { choiceOdds, type Plan, planBestPlay, plannedChoice } from "@pelikone/combat-engine/odds";
import { type StoryGame, type StoryPlan, storyPolicyChoice } from "@pelikone/combat-engine/story";
import { SeedRandom } from "@pelikone/seeded-rng";
import { budgetOf, type Listener, type PolicyName, strongest, strongestPlan } from "./best-play.ts";
import type { AnyChoice, Hint } from "./menu.ts";
import { isStoryGame } from "./rulebook.ts";
import type { Session } from "./session-types.ts";

/** Hints and automatic play for one game, whose session may be resumed any number of times. It keeps what it solves. */
export interface Advisor {
  /** The chance of winning after each choice, with best play from there; or bounds of it; none if even those are past the budget. */
  hints(session: Session): Hint[];
  /** What a policy does now. Past the budget, "best" is the strongest policy that could be solved. */
  choose(session: Session, policy: PolicyName): AnyChoice;
}

/** The first call that needs best play solves it, which can take seconds. In a story, reaching a `goal` scene counts as the win. */
export function createAdvisor(listener: Listener & { goal?: number | undefined } = {}): Advisor {
  let adventurePlan: { plan?: Plan } | undefined;
  let storyPlan: { plan?: StoryPlan; story: StoryGame["story"] } | undefined;
  let nextTry = 0;
  let raisesSteadily = false;

  function planOf<Found>(
    solved: { ok: true; plan: Found } | { ok: false; message: string },
    otherwise: string,
  ): { plan?: Found } {
    if (solved.ok) return solved;
    listener.notice?.(`${otherwise}: ${solved.message}`);
    return {};
  }

  function inStory(game: StoryGame, otherwise: string): [StoryPlan | undefined, StoryGame] {
    storyPlan ??= {
      ...planOf(strongestPlan(game, listener.goal, listener), otherwise),
      story: game.story,
    };
    return [storyPlan.plan, { ...game, story: storyPlan.story }];
  }

  /** Past the budget it says so, and waits until half of the rest is played. */
  function adventureHints(game: Game): Hint[] {
    if (game.encounter < nextTry && !raisesSteadily) return [];
    const solved =
      game.encounter < nextTry
        ? choiceOdds(game, { ...budgetOf(listener), raisesSteadily })
        : strongest((options) => choiceOdds(game, options), listener);
    if (!solved.ok || ("isLowerBound" in solved && solved.isLowerBound)) {
      nextTry = Math.ceil((game.encounter + game.adventure.encounters.length) / 2);
      raisesSteadily = solved.ok;
    }
    if (solved.ok) {
      const most = Math.max(...solved.choices.map(({ winProbability }) => winProbability));
      const best = solved.choices.find(({ winProbability }) => winProbability > most - 1e-12);
      return solved.choices.map((hint) => (hint === best ? { ...hint, isBest: true } : hint));
    }
    listener.notice?.(`no hints for now: ${solved.message}`);
    return [];
  }

  return {
    hints({ game }) {
      if (!isStoryGame(game)) return adventureHints(game);
      const [plan, same] = inStory(game, "no hints");
      const solved = plan?.choiceOdds(same);
      return solved?.ok ? solved.choices : [];
    },
    choose({ game, seed, moment }, policy) {
      const [simple, otherwise] = [
        policy === "best" ? "steady" : policy,
        "playing steady instead of best",
      ] as const;
      if (!isStoryGame(game)) {
        if (policy !== "best") return policyChoice(game, simple);
        adventurePlan ??= planOf(
          strongest((options) => planBestPlay(game, options), listener),
          otherwise,
        );
        return adventurePlan.plan ? plannedChoice(game, adventurePlan.plan) : policyChoice(game, simple);
      }
      const [plan, same] = policy === "best" ? inStory(game, otherwise) : [];
      const solved = same && plan?.choose(same);
      if (solved?.ok) return solved.choice;
      // The pick has dice of its own, so that a player who makes the same choices gets the same game.
      return storyPolicyChoice(game, simple, {
        roll: (sides) => new SeedRandom(`${moment} of ${seed}\0`).roll(sides),
      });
    },
  };
}
