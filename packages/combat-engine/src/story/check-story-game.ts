import { MOST_OF_HERO, type Step, type Story } from "@pelikone/story-model";
import * as z from "zod/mini";
import { modifiersOf } from "../battle-odds/attack-chances.ts";
import { badRules, badValues, between, type GameProblem, impossible } from "../rules/checking.ts";
import { WEAPON_TYPES } from "../rules/weapons.ts";
import { storyChoices } from "./advance.ts";
import { objectionTo, type StoryGame } from "./game.ts";
import { machineOf } from "./machine/machine.ts";
import { attackTableOf, checkStoryRules } from "./settings.ts";

type State = Omit<StoryGame, "story" | "rules">;

const MOST_CALLS = 100;
const STEPS_OF: Record<StoryGame["phase"], Step["type"][] | "any"> = {
  hero: "any",
  choice: ["choices"],
  camp: ["camp"],
  battle: ["fight"],
  attribute: ["fight", "challenge", "gain"],
  offer: ["offer"],
  build: ["choose"],
  leave: "any",
  won: ["win"],
  lost: ["lose", "fight", "challenge", "damage"],
};

function buildSchema(): z.ZodMiniType<State & { rules: unknown }> {
  const natural = between(0, Number.MAX_SAFE_INTEGER);
  const scores = { beef: natural, brains: natural, hammer: natural, coruba: natural };
  const belongings = {
    cash: natural,
    potions: between(0, 1e6),
    weapon: z.enum(WEAPON_TYPES),
    items: z.array(z.string()),
  };
  const health = { hp: between(-1e10, 1e9), maxHp: between(1, 1e9) };
  return z.object({
    rules: z.unknown(),
    phase: z.enum([
      "hero",
      "choice",
      "camp",
      "battle",
      "attribute",
      "offer",
      "build",
      "leave",
      "won",
      "lost",
    ]),
    scene: natural,
    step: natural,
    hero: z.object({
      name: z.string(),
      ...scores,
      ...health,
      level: between(1, 1e9),
      xp: natural,
      ...belongings,
    }),
    battle: z.nullable(
      z.object({
        opponentHp: z.int(),
        modifier: z.int(),
        heroJammed: z.boolean(),
        opponentJammed: z.boolean(),
      }),
    ),
    own: z.object({
      fixed: z.record(z.string(), z.int()),
      stats: z.array(z.int()),
      initial: z.array(z.int()),
      codewords: z.array(z.string()),
      counts: z.record(z.string(), between(1, 1e6)),
      working: z.record(z.string(), between(-1e6, 1e6)),
      nth: z.optional(natural),
      visited: z.array(natural),
      revisited: z.array(natural),
      taken: z.array(z.string()),
      calls: z
        .array(z.object({ scene: natural, step: natural, nth: z.optional(natural) }))
        .check(z.maxLength(MOST_CALLS)),
      fate: z.optional(z.enum(["stuck", "endless"])),
    }),
  });
}

function isSoundOwn({ own, story, phase, hero }: StoryGame): boolean {
  const stats = phase === "hero" ? [] : story.own.stats;
  const fits = (values: number[], tops: number[]): boolean =>
    values.length === stats.length &&
    stats.every(({ min, max, maxIsInitial }, index) => {
      const value = values[index];
      return value >= min && value <= Math.min(max, maxIsInitial ? tops[index] : max);
    });
  const isInRange =
    Math.max(hero.cash, hero.xp) <= MOST_OF_HERO &&
    Math.max(hero.beef, hero.brains, hero.hammer, hero.coruba) <= 1e6;
  const packed = story.own.packs.flatMap(({ items }) => items);
  return (
    isInRange &&
    Object.keys(own.counts).every((item) => packed.includes(item)) &&
    packed.every(
      (item) => Object.hasOwn(own.counts, item) === (phase !== "hero" && hero.items.includes(item)),
    ) &&
    !objectionTo(own.fixed, story) &&
    fits(own.stats, own.initial) &&
    fits(own.initial, own.initial) &&
    (!own.fate || phase === "lost")
  );
}

function contradiction(game: StoryGame): string | undefined {
  const { phase, hero, battle } = game;
  const step = game.story.scenes[game.scene]?.steps[game.step];
  const steps = game.own.fate ? "any" : STEPS_OF[phase];
  if (!isSoundOwn(game)) return "own";
  if (!step || (steps !== "any" && !steps.includes(step.type))) return "step";
  if (phase === "lost" || phase === "won") return undefined;
  if (hero.hp <= 0 || hero.hp > hero.maxHp) return "hero.hp";
  if (phase === "battle" && step.type === "fight") {
    const isPending = battle && modifiersOf(attackTableOf(game.rules)).includes(battle.modifier);
    if (!isPending || battle.opponentHp <= 0 || battle.opponentHp > step.hp) return "battle";
  }
  return !machineOf(game).positionOf(game) || storyChoices(game).length === 0 ? "phase" : undefined;
}

let schema: ReturnType<typeof buildSchema> | undefined;

/** Checks the stored fields of a game, all but `story`, against a sound story. One that passes can be played to its end. */
export function checkStoryGame(
  story: Story,
  given: unknown,
): { ok: true; game: StoryGame } | { ok: false; errors: GameProblem[] } {
  schema ??= buildSchema();
  const { data, error } = schema.safeParse(given);
  if (error) return { ok: false, errors: badValues(error) };
  const settings = checkStoryRules(data.rules);
  if (!settings.ok) return { ok: false, errors: badRules(settings.errors) };
  const game = { ...data, story, rules: settings.rules };
  const path = contradiction(game);
  return path ? { ok: false, errors: impossible(path) } : { ok: true, game };
}
