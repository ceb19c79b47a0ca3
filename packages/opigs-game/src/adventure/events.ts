// The events in a save of an adventure. A new event or field does not compile until it is here.
import { ATTACK_RESULTS, ATTRIBUTES, type GameEvent, WEAPON_TYPES } from "@pelikone/combat-engine";
import * as z from "zod/mini";
import { eventUnion, type Shapes, stored } from "../event-schema.ts";

export function adventureEventSchema(): z.ZodMiniType<GameEvent> {
  const { int, natural, text, side, health } = stored();
  const weapon = z.object({ type: z.enum(WEAPON_TYPES), description: text });
  const shapes: Shapes<GameEvent, "encounter"> = {
    rested: { healed: natural, ...health },
    bought: { weapon: z.enum(WEAPON_TYPES), price: natural, cash: natural },
    battleBegan: {},
    attacked: {
      attacker: side,
      weapon: z.nullable(weapon),
      roll: int,
      result: z.enum(ATTACK_RESULTS),
      damage: z.nullable(z.object({ natural, weapon: natural })),
    },
    roundEnded: { ...health, opponentHp: int },
    battleEnded: { winner: side },
    rewarded: { xp: natural, cash: natural },
    looted: { taken: z.boolean() },
    challengeBegan: {},
    challengeRolled: { roll: int, bonus: int, overcome: z.boolean(), ...health },
    challengeImpassable: { bestTotal: int },
    advanced: { level: natural, gain: natural, ...health },
    raised: { attribute: z.enum(ATTRIBUTES), score: natural },
  };
  return eventUnion(shapes, { encounter: natural });
}
