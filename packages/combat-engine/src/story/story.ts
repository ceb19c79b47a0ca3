import type { Attribute, Challenge, WeaponType } from "../adventure.ts";
import type { StoryRules } from "./rules.ts";

/** A hero as the story gives it. `hp` is also the maximum. */
export interface StoryHero extends Record<Attribute, number> {
  name: string;
  hp: number;
  cash: number;
  potions: number;
  weapon: WeaponType;
  items: string[];
}

/** With one operand, "-" negates. Truth is 1 or 0. */
export type Operator =
  | "+"
  | "-"
  | "*"
  | "/"
  | "mod"
  | "="
  | "!="
  | "<"
  | "<="
  | ">"
  | ">="
  | "not"
  | "and"
  | "or"
  | "min"
  | "max"
  | "pick";

/** A whole number that may be rolled. With a hero, a "stat" may also be hp, cash, potions, level or an attribute. */
export type Expression =
  | { type: "number"; value: number }
  | { type: "dice"; count: number; sides: number }
  | { type: "stat" | "initial" | "item"; name: string }
  | { type: "visited"; scene: number }
  | { type: "operation"; operator: Operator; of: Expression[] };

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

/** What taking a choice does. */
export type Effect =
  Change | { type: "pay"; stat: string; amount: number } | { type: "gain" | "drop"; item: string };

/** One of a scene's choices. The optional fields come only with a story's own rules. */
export interface Option {
  label: string;
  to: number;
  needs: string[];
  without: string[];
  /** The hero's cash. With `effects` it is 0, and the price is among them. */
  costs: number;
  conditions?: Expression[];
  effects?: Effect[];
  once?: boolean;
  hidden?: boolean;
  weight?: Expression;
}

/** A paragraph or a step. `to` and `flee` are indexes of scenes. */
export type Step =
  | { type: "prose"; text: string }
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
  | ({ type: "challenge" } & Omit<Challenge, "description">)
  | { type: "test"; attribute: Attribute; level: number; to: number }
  | { type: "if"; item: string; to: number }
  | {
      type: "gain";
      hp: number;
      xp: number;
      cash: number;
      potions: number;
      weapon: WeaponType;
      items: string[];
      /** The amounts that are not plain numbers. */
      rolled?: Partial<Record<"hp" | "xp" | "cash" | "potions", Expression>>;
    }
  | { type: "damage"; amount: number; rolled?: { amount?: Expression } }
  | { type: "camp" }
  | { type: "goto"; to: number }
  | { type: "choices"; options: Option[] }
  | { type: "win" }
  | { type: "lose" }
  | OwnStep;

/** A step that comes only with a story's own rules. The steps of a block stand between its `block` and its `end`. */
export type OwnStep =
  | { type: "set"; changes: Change[] }
  | { type: "drop"; item: string }
  | { type: "jump"; condition: Expression; to: number }
  | { type: "block"; condition: Expression }
  | { type: "else"; condition: Expression | null }
  | { type: "end" }
  | { type: "roll"; total: Expression; rows: { lowest: number; highest: number; to: number }[] }
  | { type: "call"; to: number; changes: Change[] }
  | { type: "return" };

/** A scene. Every way through it ends in a `goto`, `choices`, `win`, `lose` or `return`. */
export interface Scene {
  name: string;
  steps: Step[];
}

/** What a story with its own rules adds. */
export interface OwnRules {
  stats: Stat[];
  /** Choices that call their scene, and are offered in every list outside a call. */
  anytime: Option[];
  /** The items that a reader of the screen is not shown. */
  codewords: string[];
  headings: boolean;
}

/** What a game is played from. The engine never changes it. */
export interface Story {
  title: string;
  introduction: string[];
  heroes: StoryHero[];
  rules: Partial<StoryRules>;
  scenes: Scene[];
  /** Without it the story has a hero and no loop, and every list has a choice with no condition. */
  own?: OwnRules;
  /** A BCP 47 tag. */
  language?: string;
}

export type StepOf<Type extends Step["type"]> = Extract<Step, { type: Type }>;
