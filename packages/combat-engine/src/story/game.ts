import { allSteps, type Story, type StoryHero, type StoryRules } from "@pelikone/story-model";
import type { Attribute } from "../rules/attributes.ts";
import type { WeaponType } from "../rules/weapons.ts";
import { checkStoryRules } from "./settings.ts";

/** A hero on the way. */
export interface Hero extends StoryHero {
  maxHp: number;
  level: number;
  xp: number;
}

/** A battle at the hero's turn. `modifier` is pending for the hero's next attack. */
export interface Battle {
  opponentHp: number;
  modifier: number;
  heroJammed: boolean;
  opponentJammed: boolean;
}

/** The state of a story's own rules. It is replaced, never changed. */
export interface OwnState {
  /** Starting values that replace those of the story, by name. For an item of a `choose`, 1 includes it and 0 leaves it out. */
  fixed: Readonly<Record<string, number>>;
  /** The present and the starting values, in the order of the story's stats. They are empty until the game begins. */
  stats: number[];
  initial: number[];
  codewords: string[];
  /** How many there are of each pack's items, and what is taken, let or bought in the step in progress. What is 0 is absent. */
  counts: Record<string, number>;
  working: Record<string, number>;
  /** Which of its step's decisions is pending, if the step has several of that phase. */
  nth?: number | undefined;
  /** Of the scenes that a condition asks about: those that have been entered, and those entered more than once. */
  visited: number[];
  revisited: number[];
  /** The `once` choices that are used up. */
  taken: string[];
  /** The steps whose calls are open, the outermost first. */
  calls: { scene: number; step: number; nth?: number | undefined }[];
  /** Why a game is lost with no ending and no death. */
  fate?: "stuck" | "endless" | undefined;
}

/** A story's game between decisions, as plain data. */
export interface StoryGame {
  readonly story: Story;
  readonly rules: StoryRules;
  /** The decision that is pending, or how the game ended. */
  phase: "hero" | "choice" | "camp" | "battle" | "attribute" | "offer" | "build" | "leave" | "won" | "lost";
  /** The step in progress, as indexes. */
  scene: number;
  step: number;
  /** Until one is picked, the story's first. In a story with no hero, it only holds the items. */
  hero: Hero;
  battle: Battle | null;
  own: OwnState;
}

/** A decision. `index` counts from 0: among the story's heroes, or the options of the scene and then the `anytime` ones. */
export type StoryChoice =
  | { readonly type: "hero" | "choose"; readonly index: number }
  | { readonly type: "attack" | "drink" | "flee" | "go" | "buyPotion" }
  | { readonly type: "take" | "leave"; readonly item: string }
  | { readonly type: "buy"; readonly weapon: WeaponType }
  | { readonly type: "raise"; readonly attribute: Attribute };

const NOBODY: StoryHero = {
  name: "",
  beef: 0,
  brains: 0,
  hammer: 0,
  coruba: 0,
  hp: 1,
  cash: 0,
  potions: 0,
  weapon: "none",
  items: [],
};

export function newHero({
  name,
  beef,
  brains,
  hammer,
  coruba,
  hp,
  cash,
  potions,
  weapon,
  items,
}: StoryHero = NOBODY): Hero {
  return { name, beef, brains, hammer, coruba, hp, maxHp: hp, level: 1, xp: 0, cash, potions, weapon, items };
}

/** Why these starting values cannot be had, if they cannot. */
export function objectionTo(fixed: Readonly<Record<string, number>>, story: Story): string | undefined {
  const { own } = story;
  const builds =
    Object.keys(fixed).length > 0 ? allSteps(story).filter((step) => step.type === "choose") : [];
  for (const { quantity, items } of builds) {
    const count = (value: number): number =>
      items.filter((item) => Object.hasOwn(fixed, item) && fixed[item] === value).length;
    if (count(1) > quantity || items.length - count(0) < quantity)
      return `exactly ${quantity} of ${items.join(", ")} must be chosen`;
  }
  for (const [name, value] of Object.entries(fixed)) {
    const stat = own.stats.find((each) => each.name === name);
    if (!stat && !builds.some(({ items }) => items.includes(name)))
      return `the story has no stat ${JSON.stringify(name)}`;
    const { min = 0, max = 1 } = stat ?? {};
    if (!Number.isInteger(value) || value < min || value > max)
      return `${name} is a whole number from ${min} to ${max}`;
  }
  return undefined;
}

/**
 * A new game, at the choice of a hero even if the story has only one, or none. `settings` go over the story's own,
 * `scene` is where play starts, and `fixed` gives stats their starting values by name. Bad ones throw a RangeError.
 */
export function startStory(
  story: Story,
  settings: Partial<StoryRules> = {},
  scene = 0,
  fixed: Readonly<Record<string, number>> = {},
): StoryGame {
  const checked = checkStoryRules(settings, story.rules);
  if (!checked.ok) throw new RangeError(checked.errors[0]?.message);
  if (!story.scenes[scene]) throw new RangeError(`the story has no scene ${scene}`);
  const objection = objectionTo(fixed, story);
  if (objection) throw new RangeError(objection);
  const own: OwnState = {
    fixed: { ...fixed },
    stats: [],
    initial: [],
    codewords: [],
    counts: {},
    working: {},
    visited: [],
    revisited: [],
    taken: [],
    calls: [],
  };
  return {
    story,
    rules: checked.rules,
    phase: "hero",
    scene,
    step: 0,
    hero: newHero(story.heroes[0]),
    battle: null,
    own,
  };
}
