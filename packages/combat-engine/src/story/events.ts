import type { Comparison } from "@pelikone/story-model";
import type { Side } from "../rules/attack.ts";
import type { Attribute } from "../rules/attributes.ts";
import type { WeaponType } from "../rules/weapons.ts";
import type { StoryAttackResult } from "./settings.ts";

/** One side of a roll. `stats` are what is added to its dice, with "" for a number whose name is not shown. `total` is null if it would tell nothing. */
export interface RollSide {
  dice: { sides: number; face: number }[];
  stats: { name: string; value: number }[];
  total: number | null;
}

/** What the story's own rules make happen. Hidden stats and codewords have no events. */
export type OwnHappening =
  | { type: "threw"; roll: RollSide; against: RollSide | null; comparison?: Comparison | undefined }
  | { type: "determined"; stat: string; value: number }
  | {
      type: "changed";
      stat: string;
      by: number;
      value: number;
      max?: number | undefined;
      isCapped?: boolean | undefined;
      /** If it is a stat's initial value, or a number that a rule was given. */
      of?: "initial" | "local" | undefined;
    }
  | { type: "called"; rule: number; values: Shown[] }
  | { type: "dropped"; item: string; quantity?: number | undefined }
  | { type: "took" | "left"; item: string }
  | { type: "wentOn" };

/** What a name in braces stands for. */
export type Shown = number | string;

/** What happened, without its place. The `values` of a paragraph or a label are those of its names in braces, in order. */
export type Happening =
  | { type: "began"; hero: number }
  | { type: "prose"; values?: Shown[] | undefined }
  | { type: "entered"; inCall?: boolean | undefined }
  | { type: "fightBegan" | "fleeing" | "challengeBegan" | "brokeCamp" }
  | { type: "chose"; option: number; values?: Shown[] | undefined }
  | {
      type: "attacked";
      attacker: Side;
      roll: number;
      bonus: number;
      result: StoryAttackResult;
      damage: number;
      opponentHp: number;
    }
  | { type: "fightEnded"; outcome: "won" | "lost" | "fled" }
  | { type: "rolled"; roll: number; bonus: number; overcome: boolean }
  | { type: "impassable"; bestTotal: number }
  | {
      type: "gained";
      healed: number;
      xp: number;
      cash: number;
      potions: number;
      weapon: WeaponType | null;
      items: string[];
      isCapped?: boolean | undefined;
    }
  | { type: "hurt"; amount: number }
  | { type: "drank" | "camped"; healed: number }
  | { type: "bought"; weapon: WeaponType | null; price: number }
  | { type: "advanced"; level: number; gain: number }
  | { type: "raised"; attribute: Attribute; score: number }
  | OwnHappening;

/** What happened, at which step, and the hero's hit points afterwards. A purchase with no `weapon` is a potion. */
export type StoryEvent = Happening & { scene: number; step: number; hp: number; maxHp: number };
