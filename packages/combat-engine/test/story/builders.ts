import { planStory, startStory, storyOdds } from "../../src/story/index.ts";

export { seededDice } from "@pelikone/game-solver";
export * from "@pelikone/story-model/testing";

export function oddsOf(story, policy = "steady", options = {}) {
  const start = startStory(story);
  const planned = policy === "best" ? planStory(start, options) : { ok: true, plan: policy };
  const solved = planned.ok ? storyOdds(start, planned.plan, options) : planned;
  if (!solved.ok) throw new Error(solved.message);
  return solved.odds;
}

/** Every way in which a game can turn out. */
export const totalOf = ({ endings, scenes, stuck, endless }) =>
  [...endings.map((each) => each.probability), ...scenes.map((each) => each.die), stuck, endless].reduce(
    (a, b) => a + b,
  );
