// Stories as data, written briefly. In an expression a string is a stat or dice, and an array an operation.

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
export const jump = (condition, to) => ({ type: "if", condition: e(condition), to });
export const goto = (to) => ({ type: "goto", to });
export const item = (name) => ({ type: "item", name });
export const option = (
  to,
  { needs = [], without = [], costs = 0, conditions = [], effects = [], ...more } = {},
) => ({
  label: "x",
  to,
  conditions: [...needs.map(item), ...without.map((name) => e(["not", item(name)])), ...conditions],
  effects: [...(costs > 0 ? [{ type: "pay", stat: "cash", amount: costs }] : []), ...effects],
  ...more,
});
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
export const gain = ({ weapon = "none", items = [], ...amounts }) => ({
  type: "gain",
  amounts: Object.fromEntries(Object.entries(amounts).map(([field, amount]) => [field, e(amount)])),
  weapon,
  items,
});

export function plainStory(heroes, scenes, rules = {}) {
  return {
    title: "T",
    introduction: [],
    heroes,
    rules,
    own: {
      stats: [],
      anytime: [],
      codewords: [],
      packs: [],
      tables: [],
      always: [],
      headings: true,
      undo: true,
    },
    scenes: scenes.map((steps, index) => ({ name: `S${index}`, steps })),
  };
}

export function ownStory(stats, scenes, { heroes = [], rules = {}, ...more } = {}) {
  return {
    ...plainStory(heroes, scenes, rules),
    own: {
      stats,
      anytime: [],
      codewords: [],
      packs: [],
      tables: [],
      always: [],
      headings: true,
      undo: true,
      ...more,
    },
  };
}
