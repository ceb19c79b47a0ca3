import { SeedRandom } from "@pelikone/seeded-rng";
import { AdventureAdvisor } from "./adventure/advisor.ts";
import type { Listener, PolicyName } from "./best-play.ts";
import type { AnyChoice, Hint } from "./menu.ts";
import { isStoryGame } from "./rulebook.ts";
import type { Session } from "./session-types.ts";
import { StoryAdvisor } from "./story/advisor.ts";

/** Hints and automatic play for one game, whose session may be resumed any number of times. It keeps what it solves. */
export interface Advisor {
  /** The chance of winning after each choice, with best play from there. In a large story it is an estimate, for a strong player. */
  hints(session: Session): Hint[];
  /** What a policy does now. Past the budget, "best" is the strongest play that was found. */
  choose(session: Session, policy: PolicyName): AnyChoice;
}

/** The first call that needs best play solves it, which can take seconds. In a story, reaching a `goal` scene counts as the win. */
export function createAdvisor(listener: Listener & { goal?: number | undefined } = {}): Advisor {
  const forAdventure = new AdventureAdvisor(listener);
  const forStory = new StoryAdvisor(listener);
  return {
    hints: ({ game }) => (isStoryGame(game) ? forStory.hints(game) : forAdventure.hints(game)),
    choose({ game, seed, moment }, policy) {
      // The pick has dice of its own, so that a player who makes the same choices gets the same game.
      const roll = (sides: number): number => new SeedRandom(`${moment} of ${seed}\0`).roll(sides);
      return isStoryGame(game) ? forStory.choose(game, policy, { roll }) : forAdventure.choose(game, policy);
    },
  };
}
