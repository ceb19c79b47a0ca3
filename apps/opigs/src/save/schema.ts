// Format 1 of a save. The adventure, the settings and the generator's state are checked by their own libraries.
import { ATTACK_RESULTS, ATTRIBUTES, type Game, type GameEvent, WEAPON_TYPES } from "@pelikone/combat-engine";
import * as z from "zod/mini";
import { SEED } from "../input/options.ts";

export const FORMAT = "opigs-save";
export const VERSION = 1;

export interface Stored {
  format: typeof FORMAT;
  version: typeof VERSION;
  id: string;
  seed: string;
  adventure: unknown;
  rules: unknown;
  state: Omit<Game, "adventure" | "rules">;
  generator: unknown;
  shown: number;
  log: GameEvent[];
}

function buildSchema(): z.ZodMiniType<Stored> {
  const between = (min: number, max: number): z.ZodMiniType<number> => z.int().check(z.gte(min), z.lte(max));
  const int = z.int();
  const natural = z.int().check(z.gte(0));
  const text = z.string().check(z.maxLength(10_000));
  const side = z.enum(["hero", "opponent"]);
  const weapon = z.object({ type: z.enum(WEAPON_TYPES), description: text });
  const health = { hp: between(-1e10, 1e9), maxHp: between(1, 1e9) };
  const hero = z.object({
    name: text,
    beef: natural,
    brains: natural,
    hammer: natural,
    coruba: natural,
    ...health,
    hitDice: z.object({ count: between(1, 100), sides: between(1, 1000) }),
    level: between(1, 1e9),
    xp: natural,
    cash: natural,
    weapon,
  });
  const event = <const Type extends GameEvent["type"], Shape extends z.core.$ZodLooseShape>(
    type: Type,
    shape: Shape,
  ): z.ZodMiniObject<{ type: z.ZodMiniLiteral<Type>; encounter: typeof natural } & Shape> =>
    z.object({ type: z.literal(type), encounter: natural, ...shape });
  const anyEvent = z.discriminatedUnion("type", [
    event("rested", { healed: natural, ...health }),
    event("bought", { weapon: z.enum(WEAPON_TYPES), price: natural, cash: natural }),
    event("battleBegan", {}),
    event("attacked", {
      attacker: side,
      weapon: z.nullable(weapon),
      roll: int,
      result: z.enum(ATTACK_RESULTS),
      damage: z.nullable(z.object({ natural, weapon: natural })),
    }),
    event("roundEnded", { ...health, opponentHp: int }),
    event("battleEnded", { winner: side }),
    event("rewarded", { xp: natural, cash: natural }),
    event("looted", { taken: z.boolean() }),
    event("challengeBegan", {}),
    event("challengeRolled", { roll: int, bonus: int, overcome: z.boolean(), ...health }),
    event("challengeImpassable", { bestTotal: int }),
    event("advanced", { level: natural, gain: natural, ...health }),
    event("raised", { attribute: z.enum(ATTRIBUTES), score: natural }),
  ]);
  return z.object({
    format: z.literal(FORMAT),
    version: z.literal(VERSION),
    id: text,
    seed: z.string().check(z.regex(SEED)),
    adventure: z.unknown(),
    rules: z.unknown(),
    state: z.object({
      phase: z.enum(["camp", "loot", "attribute", "won", "lost"]),
      encounter: natural,
      stage: z.enum(["camp", "battle", "challenge"]),
      restsLeft: natural,
      hero,
    }),
    generator: z.unknown(),
    shown: natural,
    log: z.array(anyEvent),
  });
}

let schema: z.ZodMiniType<Stored> | undefined;

/** Built once, on first use: finding a free name reads every earlier save. */
export function storedSchema(): z.ZodMiniType<Stored> {
  schema ??= buildSchema();
  return schema;
}
