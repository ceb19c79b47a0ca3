import * as z from "zod/mini";
import { ATTRIBUTES } from "../rules/attributes.ts";
import { badRules, badValues, between, type GameProblem, impossible } from "../rules/checking.ts";
import { WEAPON_TYPES } from "../rules/weapons.ts";
import { choicesOf } from "./choices.ts";
import { type Game, isOver } from "./game.ts";
import { checkRules } from "./settings.ts";

const STAGES_OF: Record<Game["phase"], Game["stage"][]> = {
  camp: ["camp"],
  loot: ["battle"],
  attribute: ["battle", "challenge"],
  won: ["camp"],
  lost: ["battle", "challenge"],
};

function buildSchema(): z.ZodMiniType<Omit<Game, "rules"> & { rules: unknown }> {
  const natural = between(0, Number.MAX_SAFE_INTEGER);
  const text = z.string().check(z.maxLength(10_000));
  const character = z.object({
    name: text,
    beef: natural,
    brains: natural,
    hammer: natural,
    coruba: natural,
    hp: between(-1e10, 1e9),
    maxHp: between(1, 1e9),
    hitDice: z.object({ count: between(1, 100), sides: between(1, 1000) }),
    level: between(1, 1e9),
    xp: natural,
    cash: natural,
    weapon: z.object({ type: z.enum(WEAPON_TYPES), description: text }),
  });
  const challenge = z.object({
    name: text,
    description: text,
    attribute: z.enum(ATTRIBUTES),
    level: natural,
    damage: natural,
    xp: natural,
    cash: natural,
  });
  return z.object({
    adventure: z.object({
      hero: character,
      encounters: z.array(z.object({ opponent: character, challenge })),
    }),
    rules: z.unknown(),
    phase: z.enum(["camp", "loot", "attribute", "won", "lost"]),
    encounter: natural,
    stage: z.enum(["camp", "battle", "challenge"]),
    restsLeft: natural,
    hero: character,
  });
}

function contradiction(game: Game): string | undefined {
  const count = game.adventure.encounters.length;
  if (game.phase === "won" ? game.encounter !== count : game.encounter >= count) return "encounter";
  if (!STAGES_OF[game.phase].includes(game.stage)) return "stage";
  if (game.restsLeft > game.rules.restsPerCamp) return "restsLeft";
  if (game.phase !== "lost" && game.hero.hp <= 0) return "hero.hp";
  return !isOver(game) && choicesOf(game).length === 0 ? "phase" : undefined;
}

let schema: ReturnType<typeof buildSchema> | undefined;

/** Checks a game that was stored, as JSON for example. One that passes can be played to its end. */
export function checkGame(given: unknown): { ok: true; game: Game } | { ok: false; errors: GameProblem[] } {
  schema ??= buildSchema();
  const { data, error } = schema.safeParse(given);
  if (error) return { ok: false, errors: badValues(error) };
  const settings = checkRules(data.rules);
  if (!settings.ok) return { ok: false, errors: badRules(settings.errors) };
  const game = { ...data, rules: settings.rules };
  const path = contradiction(game);
  return path ? { ok: false, errors: impossible(path) } : { ok: true, game };
}
