import * as z from "zod/mini";
import { ATTRIBUTES, WEAPON_TYPES } from "./adventure.ts";
import { choicesOf } from "./choices.ts";
import { type Game, isOver } from "./game.ts";
import { checkRules, type RulesProblem } from "./rules.ts";

/** A field of a stored game that is wrong alone, or beside the others. `path` is like "hero.hp". */
export interface GameProblem {
  code: "bad-value" | "impossible";
  path: string;
  message: string;
}

const STAGES_OF: Record<Game["phase"], Game["stage"][]> = {
  camp: ["camp"],
  loot: ["battle"],
  attribute: ["battle", "challenge"],
  won: ["camp"],
  lost: ["battle", "challenge"],
};

export const between = (min: number, max: number): z.ZodMiniType<number> =>
  z.int().check(z.gte(min), z.lte(max));

export function badValues(error: z.core.$ZodError): GameProblem[] {
  return error.issues.map((issue) => {
    const path = issue.path.join(".");
    return { code: "bad-value", path, message: `${path || "the game"} is missing or wrong` };
  });
}

export function badRules(problems: RulesProblem[]): GameProblem[] {
  return problems.map(({ message }) => ({
    code: "bad-value",
    path: "rules",
    message: `in its rules, ${message}`,
  }));
}

export function impossible(path: string): GameProblem[] {
  return [{ code: "impossible", path, message: `${path} does not fit the rest of the game` }];
}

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
