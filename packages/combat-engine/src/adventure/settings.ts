import * as z from "zod/mini";
import { checkSettings, type RulesProblem, setting } from "../rules/checking.ts";

/** The numbers of the rules that can be changed. */
export interface Rules {
  readonly challengeDie: number;
  readonly xpPerLevel: number;
  readonly attributeGain: number;
  readonly restsPerCamp: number;
}

/** The settings in force unless others are given. */
export const DEFAULT_RULES: Rules = Object.freeze({
  challengeDie: 20,
  xpPerLevel: 10,
  attributeGain: 1,
  restsPerCamp: 1,
});

let schema: z.ZodMiniType<object> | undefined;

/** Checks settings from outside, and fills in the defaults. */
export function checkRules(
  given: unknown,
): { ok: true; rules: Rules } | { ok: false; errors: RulesProblem[] } {
  schema ??= z.strictObject({
    challengeDie: setting(1, 1000),
    xpPerLevel: setting(1, 1_000_000_000),
    attributeGain: setting(0, 28),
    restsPerCamp: setting(0, 100),
  });
  return checkSettings(schema, given, DEFAULT_RULES);
}
