import type { Side } from "../rules/attack.ts";
import type { AttackResult } from "../rules/attack-table.ts";
import type { Attribute } from "../rules/attributes.ts";
import type { WeaponType } from "../rules/weapons.ts";
import type { Weapon } from "./adventure.ts";

/** What happened, as plain data. `encounter` counts from 0, and `hp` and `maxHp` are the hero's afterwards. */
export type GameEvent = { encounter: number } & (
  | { type: "rested"; healed: number; hp: number; maxHp: number }
  | { type: "bought"; weapon: WeaponType; price: number; cash: number }
  | { type: "battleBegan" }
  | {
      type: "attacked";
      attacker: Side;
      /** null when it has none, or it has jammed. */
      weapon: Weapon | null;
      roll: number;
      result: AttackResult;
      /** null for a result that rolls no damage. */
      damage: { natural: number; weapon: number } | null;
    }
  | { type: "roundEnded"; hp: number; maxHp: number; opponentHp: number }
  | { type: "battleEnded"; winner: Side }
  | { type: "rewarded"; xp: number; cash: number }
  | { type: "looted"; taken: boolean }
  | { type: "challengeBegan" }
  | { type: "challengeRolled"; roll: number; bonus: number; overcome: boolean; hp: number; maxHp: number }
  | { type: "challengeImpassable"; bestTotal: number }
  | { type: "advanced"; level: number; gain: number; hp: number; maxHp: number }
  | { type: "raised"; attribute: Attribute; score: number }
);

/** Receives each event as it happens. */
export type EventSink = (event: GameEvent) => void;
