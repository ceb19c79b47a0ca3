// What a story file holds. Scenes are named by their indexes, and an item is always spelled as it first was.
import type { Expression } from "./expression.ts";

type Attribute = "beef" | "brains" | "hammer" | "coruba";
type WeaponType = "none" | "wimpy" | "normal" | "beefy" | "mega";

/** The max that a stat has when its author gives it none. */
export const USUAL_MAX = 1e6;
/** How far from 0 a number that is taken or let can be. */
export const MOST_OF_LOCAL = 1e6;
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
  /** A maximum that moves. `max` is then the most that it can come to. */
  top?: Expression;
  hidden: boolean;
  at: { value: number; to: number }[];
}

/** What `@set` does to one stat, or to a number that is taken or let. */
export interface Change {
  type: "set";
  stat: string;
  /** It changes the stat's initial value, and not its present one. */
  isInitial?: boolean;
  operator: "=" | "+=" | "-=";
  value: Expression;
}

/** A price. It is in one of the author's stats, in a hero's cash, or in an item. */
export interface Price {
  type: "pay";
  stat: string;
  amount: number;
  isItem?: boolean;
}

/** What a step or a choice does to a stat or an item. Only a pack's item has a `quantity`, which is 1 if absent. */
export type Effect =
  | Change
  | Price
  | { type: "gain"; item: string; quantity?: number }
  | { type: "drop"; item: string; quantity?: number | "all" }
  | { type: "empty"; pack: string };

/** One kind of thing in an `@offer`. The price is that of one. */
export interface Ware {
  item: string;
  quantity: number;
  price?: Price;
}

/** What a called scene takes. Without a `usual` value, a call must give a number or a text. */
export type Parameter =
  | { kind: "number"; name: string; usual?: number }
  | { kind: "text"; name: string; usual?: string }
  | { kind: "exit"; name: string };

/** What a call gives for one parameter. */
export type Argument =
  | { kind: "number"; name: string; value: Expression }
  | { kind: "text"; name: string; text: string }
  | { kind: "exit"; name: string; to: number };

/** One choice. It is open if all its conditions hold and its prices can be paid. */
export interface Option {
  label: string;
  to: number;
  conditions: Expression[];
  effects: Effect[];
  once?: boolean;
  unprinted?: boolean;
  hidden?: boolean;
  weight?: Expression;
}

/** A paragraph or a step. The steps of a block stand between its `block` and its `end`. A book has `print` in its place. */
export type Step = Action & { print?: string };

type Action =
  | { type: "prose"; text: string }
  | { type: "goto"; to: number }
  | { type: "choices"; options: Option[] }
  | { type: "win" | "lose" }
  | { type: "if"; condition: Expression; to: number }
  | { type: "block"; condition: Expression }
  | { type: "else"; condition: Expression | null }
  | { type: "end" }
  | { type: "roll"; total: Expression; rows: { lowest: number; highest: number; to: number }[] }
  | { type: "set" | "let"; changes: Change[] }
  | Extract<Effect, { type: "drop" | "empty" }>
  | { type: "dropAny"; pack: string }
  | { type: "offer"; wares: Ware[] }
  | { type: "choose"; quantity: number; items: string[] }
  | { type: "call"; to: number; changes: Change[]; given?: Argument[] }
  | { type: "skip"; rule: number }
  | { type: "exit"; name: string }
  | { type: "return" }
  | {
      type: "gain";
      amounts: Partial<Record<"hp" | "xp" | "cash" | "potions", Expression>>;
      weapon: WeaponType;
      items: string[];
      quantities?: number[];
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

/**
 * A scene. Every way through it ends in a `goto`, `choices`, `win`, `lose` or `return`. Each exit that a rule takes
 * is a scene too, after the author's own, whose one step is `exit`.
 */
export interface Scene {
  name: string;
  steps: Step[];
  takes?: Parameter[];
  /** What a book has for each call of it, and the paragraphs that it has in place of its steps. */
  printedCall?: string;
  printedRule?: string[];
}

/** Items that are counted. Each takes one place. */
export interface Pack {
  name: string;
  limit?: Expression;
  items: string[];
}

/** The values that one row or column is for. An open end is absent. */
export interface Head {
  lowest?: number;
  highest?: number;
}

export interface Table {
  name: string;
  /** What the author wrote above the rows' heads, such as "Roll \\ Lead". */
  corner?: string;
  rows: Head[];
  columns: Head[];
  cells: number[][];
}

/** The rules that the author has added. They may be empty. */
export interface OwnRules {
  stats: Stat[];
  /** Choices that call their scene, and are offered in every list outside a call. */
  anytime: Option[];
  /** The items that a reader of the screen is not shown. */
  codewords: string[];
  packs: Pack[];
  tables: Table[];
  /** The scenes that are called whenever play enters a scene outside a call. */
  always: number[];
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
  /** What its author has marked as still to be done. While there is any, its odds are provisional. */
  todos?: { text: string }[];
  /** A BCP 47 tag. */
  language?: string;
}
