import type { Adventure } from "./adventure.ts";
import { schemas } from "./schema.ts";

/** A value that no adventure file can hold. `path` is like "encounters.0.opponent.hp". */
export interface ValueProblem {
  code: "bad-value";
  path: string;
  message: string;
}

/** Checks an adventure that came as data, such as JSON, against the rules and limits of the file. */
export function checkAdventure(
  given: unknown,
): { ok: true; adventure: Adventure } | { ok: false; errors: ValueProblem[] } {
  const { data, error } = schemas().adventure.safeParse(given);
  if (!error) return { ok: true, adventure: data };
  const errors = error.issues.map((issue): ValueProblem => {
    const path = issue.path.join(".");
    return { code: "bad-value", path, message: `${path || "the adventure"} ${issue.message}` };
  });
  return { ok: false, errors };
}
