import type { Dice } from "@pelikone/combat-engine";
import type {
  PlanOptions,
  StoryChoice,
  StoryGame,
  StoryPlan,
  StorySolved,
} from "@pelikone/combat-engine/story";
import { planStory, storyPolicyChoice } from "@pelikone/combat-engine/story";
import { type Listener, type PolicyName, planningFor } from "../best-play.ts";
import type { Hint } from "../menu.ts";

type Aiming = Listener & { goal?: number | undefined };

/** There is no plan only where the solver's memory cannot even hold the places of the story that are still ahead. */
export class StoryAdvisor {
  private readonly listener: Aiming;
  private known: { plan: StoryPlan; story: StoryGame["story"] } | undefined;
  /** After a failure it tries again, but each time after twice as many questions. */
  private questions = 0;
  private nextTry = 0;

  constructor(listener: Aiming) {
    this.listener = listener;
  }

  hints(game: StoryGame): Hint[] {
    return this.asked(game, "soon", "no hints for now", (plan, same) => plan.choiceOdds(same))?.choices ?? [];
  }

  choose(game: StoryGame, policy: PolicyName, dice: Dice): StoryChoice {
    if (policy !== "best") return storyPolicyChoice(game, policy, dice);
    const chosen = this.asked(game, "best", "playing steady instead of best", (plan, same) =>
      plan.choose(same),
    );
    return chosen?.choice ?? storyPolicyChoice(game, "steady", dice);
  }

  private asked<Answer>(
    game: StoryGame,
    need: PlanOptions["need"],
    otherwise: string,
    ask: (plan: StoryPlan, game: StoryGame) => StorySolved<Answer>,
  ): Answer | undefined {
    const { listener } = this;
    if (++this.questions < this.nextTry) return undefined;
    const planned = this.known
      ? undefined
      : planStory(game, { ...planningFor(listener), goal: listener.goal, need });
    if (planned?.ok) this.known = { plan: planned.plan, story: game.story };
    // A session that was resumed has a copy of the story.
    const solved = this.known ? ask(this.known.plan, { ...game, story: this.known.story }) : planned;
    if (!solved || "message" in solved) {
      if (this.nextTry === 0) listener.notice?.(`${otherwise}: ${solved?.message}`);
      this.known = undefined;
      this.nextTry = 2 * this.questions;
      return undefined;
    }
    return solved as Answer;
  }
}
