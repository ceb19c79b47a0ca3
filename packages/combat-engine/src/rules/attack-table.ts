// The attack table as data. Play, the solvers and narration all read it.
import { type Throw, throwOf } from "./dice.ts";

/** The rows of the attack table, from a roll of 1 or less to one of 12 or more. */
export const ATTACK_RESULTS = [
  "backfire",
  "jam",
  "selfHit",
  "badMiss",
  "miss",
  "nearMiss",
  "scratch",
  "hit",
  "goodHit",
  "excellentHit",
  "criticalHit",
  "instantKill",
] as const;
export type AttackResult = (typeof ATTACK_RESULTS)[number];

/**
 * What a row does. It has one effect and at most one victim, which the solvers rely on. A wound to the defender adds
 * Beef and the weapon, and a modifier goes to the defender's next attack roll.
 */
export type AttackEffect =
  | { readonly type: "wound"; readonly victim: "attacker" | "defender"; readonly dice: Throw }
  | { readonly type: "kill"; readonly victim: "attacker" | "defender" }
  | { readonly type: "modify"; readonly amount: number }
  | { readonly type: "jam" | "none" };

export interface AttackRow<Result extends string = string> {
  readonly result: Result;
  readonly effect: AttackEffect;
}

/** A row for each roll from 1. The first and last also take the rolls beyond them. */
export type AttackTable<Result extends string = string> = readonly AttackRow<Result>[];

export const ATTACK_DIE = 12;

const EFFECTS: Record<AttackResult, AttackEffect> = {
  backfire: { type: "kill", victim: "attacker" },
  jam: { type: "jam" },
  selfHit: { type: "wound", victim: "attacker", dice: throwOf(2, 4) },
  badMiss: { type: "modify", amount: 1 },
  miss: { type: "none" },
  nearMiss: { type: "modify", amount: -1 },
  scratch: { type: "wound", victim: "defender", dice: throwOf(1, 4) },
  hit: { type: "wound", victim: "defender", dice: throwOf(2, 4) },
  goodHit: { type: "wound", victim: "defender", dice: throwOf(2, 6) },
  excellentHit: { type: "wound", victim: "defender", dice: throwOf(2, 8) },
  criticalHit: { type: "wound", victim: "defender", dice: throwOf(2, 10) },
  instantKill: { type: "kill", victim: "defender" },
};

export const ATTACK_TABLE: AttackTable<AttackResult> = ATTACK_RESULTS.map((result) => ({
  result,
  effect: EFFECTS[result],
}));

/** What a result of the attack table does. An unknown result throws. */
export function attackEffect(result: AttackResult): AttackEffect {
  if (!Object.hasOwn(EFFECTS, result))
    throw new RangeError(`unknown attack result ${JSON.stringify(result)}`);
  return EFFECTS[result];
}
