// Stories as data, written briefly. In an expression a string is a stat or dice, and an array an operation.
import { planStory, startStory, storyOdds } from "../../src/story/index.ts";

export function e(given) {
  if (typeof given === "number") return { type: "number", value: given };
  if (Array.isArray(given)) return { type: "operation", operator: given[0], of: given.slice(1).map(e) };
  if (typeof given !== "string") return given;
  const [, count, sides] = /^(\d+)d(\d+)$/.exec(given) ?? [];
  return count ? { type: "dice", count: +count, sides: +sides } : { type: "stat", name: given };
}

export const stat = (name, start, more) => ({
  name,
  start: e(start),
  min: 0,
  max: 1e6,
  maxIsInitial: false,
  hidden: false,
  at: [],
  ...more,
});
export const change = (name, operator, value) => ({ type: "set", stat: name, operator, value: e(value) });
export const set = (...given) => ({ type: "set", changes: [change(...given)] });
export const jump = (condition, to) => ({ type: "jump", condition: e(condition), to });
export const goto = (to) => ({ type: "goto", to });
export const option = (to, more) => ({ label: "x", to, needs: [], without: [], costs: 0, ...more });
export const choices = (...options) => ({ type: "choices", options });
export const [WIN, LOSE, RETURN] = [{ type: "win" }, { type: "lose" }, { type: "return" }];
export const hero = (more) => ({
  name: "H",
  hp: 20,
  beef: 13,
  brains: 13,
  hammer: 13,
  coruba: 13,
  cash: 0,
  potions: 0,
  weapon: "none",
  items: [],
  ...more,
});
export const fight = (more) => ({
  type: "fight",
  name: "F",
  hp: 10,
  beef: 13,
  hammer: 13,
  weapon: "none",
  xp: 0,
  cash: 0,
  flee: null,
  ...more,
});
export const gain = (more) => ({
  type: "gain",
  hp: 0,
  xp: 0,
  cash: 0,
  potions: 0,
  weapon: "none",
  items: [],
  ...more,
});

export function plainStory(heroes, scenes, rules = {}) {
  return {
    title: "T",
    introduction: [],
    heroes,
    rules,
    scenes: scenes.map((steps, index) => ({ name: `S${index}`, steps })),
  };
}

export function ownStory(stats, scenes, { heroes = [], rules = {}, ...more } = {}) {
  return {
    ...plainStory(heroes, scenes, rules),
    own: { stats, anytime: [], codewords: [], headings: true, ...more },
  };
}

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
