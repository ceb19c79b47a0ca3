// What checks the settings and the stored games that come from outside.
import * as z from "zod/mini";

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

/** A field of a stored game that is wrong alone, or beside the others. `path` is like "hero.hp". */
export interface GameProblem {
  code: "bad-value" | "impossible";
  path: string;
  message: string;
}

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
