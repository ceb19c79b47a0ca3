// What a story file holds. Scenes are named by their indexes, and an item is always spelled as it first was.
import type { Expression } from "./expression.ts";

type Attribute = "beef" | "brains" | "hammer" | "coruba";
type WeaponType = "none" | "wimpy" | "normal" | "beefy" | "mega";

/** The max that a stat has when its author gives it none. */
export const USUAL_MAX = 1e6;
/** The most that any of a hero's numbers can be. */
export const MOST_OF_HERO = 1e9;

/** A hero as the story gives it. `hp` is also the maximum. */
export interface StoryHero extends Record<Attribute, number> {
  name: string;
  hp: number;
  cash: number;
  potions: number;
  weapon: WeaponType;
  items: string[];
}

/** The settings of OPIGS's rules in a story. */
export interface StoryRules {
  deadly: boolean;
  challengeDie: number;
  xpPerLevel: number;
  hpPerLevel: number;
  potionHeal: number;
  potionPrice: number;
  maxPotions: number;
}

/** One of the author's own numbers. A change to the `value` of an `at` goes to its scene. */
export interface Stat {
  name: string;
  start: Expression;
  min: number;
  max: number;
  /** Whether it can never rise above its starting value either. */
  maxIsInitial: boolean;
  hidden: boolean;
  at: { value: number; to: number }[];
}

/** What `@set` does to one stat. */
export interface Change {
  type: "set";
  stat: string;
  operator: "=" | "+=" | "-=";
  value: Expression;
}

/** What a step or a choice does to a stat or an item. */
export type Effect =
  Change | { type: "pay"; stat: string; amount: number } | { type: "gain" | "drop"; item: string };

/** One choice. It is open if all its conditions hold and its prices can be paid. */
export interface Option {
  label: string;
  to: number;
  conditions: Expression[];
  effects: Effect[];
  once?: boolean;
  hidden?: boolean;
  weight?: Expression;
}

/** A paragraph or a step. The steps of a block stand between its `block` and its `end`. */
export type Step =
  | { type: "prose"; text: string }
  | { type: "goto"; to: number }
  | { type: "choices"; options: Option[] }
  | { type: "win" | "lose" }
  | { type: "if"; condition: Expression; to: number }
  | { type: "block"; condition: Expression }
  | { type: "else"; condition: Expression | null }
  | { type: "end" }
  | { type: "roll"; total: Expression; rows: { lowest: number; highest: number; to: number }[] }
  | { type: "set"; changes: Change[] }
  | { type: "drop"; item: string }
  | { type: "call"; to: number; changes: Change[] }
  | { type: "return" }
  | {
      type: "gain";
      amounts: Partial<Record<"hp" | "xp" | "cash" | "potions", Expression>>;
      weapon: WeaponType;
      items: string[];
    }
  | {
      type: "fight";
      name: string;
      hp: number;
      beef: number;
      hammer: number;
      weapon: WeaponType;
      xp: number;
      cash: number;
      flee: number | null;
    }
  | {
      type: "challenge";
      name: string;
      attribute: Attribute;
      level: number;
      damage: number;
      xp: number;
      cash: number;
    }
  | { type: "test"; attribute: Attribute; level: number; to: number }
  | { type: "damage"; amount: Expression }
  | { type: "camp" };

export type StepOf<Type extends Step["type"]> = Extract<Step, { type: Type }>;

/** A scene. Every way through it ends in a `goto`, `choices`, `win`, `lose` or `return`. */
export interface Scene {
  name: string;
  steps: Step[];
}

/** The rules that the author has added. They may be empty. */
export interface OwnRules {
  stats: Stat[];
  /** Choices that call their scene, and are offered in every list outside a call. */
  anytime: Option[];
  /** The items that a reader of the screen is not shown. */
  codewords: string[];
  headings: boolean;
  /** Whether a reader may take back a choice. */
  undo: boolean;
}

/** A whole story. `rules` has only the settings that are written. */
export interface Story {
  title: string;
  introduction: string[];
  heroes: StoryHero[];
  rules: Partial<StoryRules>;
  own: OwnRules;
  scenes: Scene[];
  /** A BCP 47 tag. */
  language?: string;
}
