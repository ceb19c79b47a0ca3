import { checkAdventure } from "@pelikone/adventure-parser";
import { CliError, causeOf, safeJson } from "@pelikone/cli-kit";
import { checkRules, choicesOf, type Game, isOver } from "@pelikone/combat-engine";
import { SeedRandom } from "@pelikone/seeded-rng";
import { parseJson } from "../input/json.ts";
import type { Session } from "../play/session.ts";
import { FORMAT, type Stored, storedSchema, VERSION } from "./schema.ts";

export const MAX_SAVE_BYTES: number = 256 * 2 ** 20;

const STAGES_OF: Record<Game["phase"], Game["stage"][]> = {
  camp: ["camp"],
  loot: ["battle"],
  attribute: ["battle", "challenge"],
  won: ["camp"],
  lost: ["battle", "challenge"],
};

export function formatSave({ id, seed, game, dice, shown, log }: Session): string {
  const { adventure, rules, ...state } = game;
  const stored: Stored = {
    format: FORMAT,
    version: VERSION,
    id,
    seed: String(seed),
    adventure,
    rules,
    state,
    generator: dice.toJSON(),
    shown,
    log,
  };
  return `${safeJson(stored, 0)}\n`;
}

/** The first field that is sound alone but impossible beside the others. */
function contradiction(game: Game, { log, shown }: Stored): string | undefined {
  const count = game.adventure.encounters.length;
  if (game.phase === "won" ? game.encounter !== count : game.encounter >= count) return "state.encounter";
  if (!STAGES_OF[game.phase].includes(game.stage)) return "state.stage";
  if (game.restsLeft > game.rules.restsPerCamp) return "state.restsLeft";
  if (game.phase !== "lost" && game.hero.hp <= 0) return "state.hero.hp";
  if (!isOver(game) && choicesOf(game).length === 0) return "state.phase";
  if (shown > log.length) return "shown";
  const stray = log.findIndex(({ encounter }) => encounter >= count);
  return stray < 0 ? undefined : `log.${stray}.encounter`;
}

/** A save's session. Whatever is wrong is a CliError that names the place. */
export function parseSave(bytes: Uint8Array, path: string): Session {
  const damaged = (cause: string | undefined): CliError => new CliError(`${path} is damaged: ${cause}`);
  const json = parseJson(bytes, path) as { format?: unknown; version?: unknown } | null;
  if (json?.format !== FORMAT)
    throw new CliError(`${path} is not an OPIGS save: its "format" is not "${FORMAT}"`);
  if (typeof json.version === "number" && json.version > VERSION) {
    throw new CliError(`${path} is a save of format ${json.version}; it needs a newer opigs`);
  }
  const { data: stored, error } = storedSchema().safeParse(json);
  if (error) throw damaged(`${error.issues[0]?.path.join(".")} is missing or wrong`);
  const quest = checkAdventure(stored.adventure);
  if (!quest.ok) throw damaged(`in its adventure, ${quest.errors[0]?.message}`);
  const settings = checkRules(stored.rules);
  if (!settings.ok) throw damaged(`in its rules, ${settings.errors[0]?.message}`);
  const game: Game = { adventure: quest.adventure, rules: settings.rules, ...stored.state };
  const impossible = contradiction(game, stored);
  if (impossible) throw damaged(`${impossible} does not fit the rest of the game`);
  try {
    const { id, seed, generator, log, shown } = stored;
    return { id, seed: BigInt(seed), game, dice: SeedRandom.fromJSON(generator), log, shown };
  } catch (error) {
    throw damaged(causeOf(error));
  }
}
