import type { StoryRules } from "@pelikone/story-model";
import * as z from "zod/mini";
import {
  ATTACK_TABLE,
  type AttackEffect,
  type AttackResult,
  type AttackRow,
  type AttackTable,
} from "../rules/attack-table.ts";
import { checkSettings, type RulesProblem, setting } from "../rules/checking.ts";
import { throwOf } from "../rules/dice.ts";

const DEFAULTS: StoryRules = {
  deadly: false,
  challengeDie: 20,
  xpPerLevel: 10,
  hpPerLevel: 6,
  potionHeal: 12,
  potionPrice: 40,
  maxPotions: 3,
};

let schema: z.ZodMiniType<object> | undefined;

/** Checks settings from outside, and fills in the rest from `base` and then from the defaults. */
export function checkStoryRules(
  given: unknown,
  base: Partial<StoryRules> = {},
): { ok: true; rules: StoryRules } | { ok: false; errors: RulesProblem[] } {
  schema ??= z.strictObject({
    deadly: z.optional(z.boolean("must be true or false")),
    challengeDie: setting(1, 1000),
    xpPerLevel: setting(1, 1e9),
    hpPerLevel: setting(0, 1e6),
    potionHeal: setting(1, 1e6),
    potionPrice: setting(0, 1e9),
    maxPotions: setting(0, 1e6),
  });
  return checkSettings(schema, given, { ...DEFAULTS, ...base });
}

/** The result of an attack in a story. The last three replace the deadly rows, unless `deadly` is set. */
export type StoryAttackResult = AttackResult | "mightyHit" | "fumble" | "mildBackfire";

const GENTLER_ROWS: Partial<Record<AttackResult, AttackRow<StoryAttackResult>>> = {
  instantKill: { result: "mightyHit", effect: { type: "wound", victim: "defender", dice: throwOf(3, 10) } },
  jam: { result: "fumble", effect: { type: "none" } },
  backfire: { result: "mildBackfire", effect: { type: "wound", victim: "attacker", dice: throwOf(2, 8) } },
};
const GENTLE_TABLE: AttackTable<StoryAttackResult> = ATTACK_TABLE.map(
  (row) => GENTLER_ROWS[row.result] ?? row,
);

export function attackTableOf({ deadly }: StoryRules): AttackTable<StoryAttackResult> {
  return deadly ? ATTACK_TABLE : GENTLE_TABLE;
}

/** The result of each attack total, from 1 or less to 12 or more. */
export function storyAttackResults(rules: StoryRules): StoryAttackResult[] {
  return attackTableOf(rules).map(({ result }) => result);
}

/** What a result does. An unknown result throws. */
export function storyAttackEffect(result: StoryAttackResult): AttackEffect {
  const row = [...ATTACK_TABLE, ...GENTLE_TABLE].find((each) => each.result === result);
  if (!row) throw new RangeError(`unknown attack result ${JSON.stringify(result)}`);
  return row.effect;
}
