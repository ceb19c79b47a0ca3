import * as z from "zod/mini";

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

/** A setting that cannot be used. `setting` is empty when the whole value is wrong. */
export interface RulesProblem {
  code: "not-an-object" | "unknown-setting" | "bad-value";
  setting: string;
  message: string;
}

export function setting(min: number, max: number): z.ZodMiniOptional<z.ZodMiniType<number>> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.optional(
    z
      .number(error)
      .check(z.refine((value) => Number.isInteger(value) && value >= min && value <= max, error)),
  );
}

function problemsOf(issue: z.core.$ZodIssue, defaults: object): RulesProblem[] {
  if (issue.code === "unrecognized_keys") {
    const message = `is not a setting; they are ${Object.keys(defaults).join(", ")}`;
    return issue.keys.map((key) => ({
      code: "unknown-setting",
      setting: key,
      message: `${JSON.stringify(key.slice(0, 40))} ${message}`,
    }));
  }
  const name = issue.path.join(".");
  if (name === "")
    return [{ code: "not-an-object", setting: name, message: "the settings must be an object" }];
  return [{ code: "bad-value", setting: name, message: `${name} ${issue.message}` }];
}

export function checkSettings<Settings extends object>(
  settingsSchema: z.ZodMiniType<object>,
  given: unknown,
  defaults: Settings,
): { ok: true; rules: Settings } | { ok: false; errors: RulesProblem[] } {
  const { data, error } = settingsSchema.safeParse(given);
  if (error) return { ok: false, errors: error.issues.flatMap((issue) => problemsOf(issue, defaults)) };
  const chosen = Object.entries(data).filter(([, value]) => value !== undefined);
  return { ok: true, rules: { ...defaults, ...Object.fromEntries(chosen) } };
}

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
