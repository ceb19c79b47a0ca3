import { planStory, startStory, storyOdds } from "../../src/story/index.ts";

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

export function seededDice(seed) {
  let state = seed;
  return {
    roll(sides) {
      state = (state + 0x9e3779b9) | 0;
      const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
      const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
      return 1 + Math.floor((((again ^ (again >>> 15)) >>> 0) / 2 ** 32) * sides);
    },
  };
}
