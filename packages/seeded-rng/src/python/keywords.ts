/** A number by position, or, as the last argument, an object of Python's keyword arguments. */
export type Argument<Name extends string, Value = number> = Value | { [Key in Name]?: Value };

function isKeywords(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === "object" && value !== null && !("length" in value || "size" in value || "float" in value)
  );
}

/** Puts positional and keyword arguments in the order of `names`. Python's None is undefined or null. */
export function bind(method: string, names: readonly string[], given: readonly unknown[]): unknown[] {
  const at = given.findIndex(isKeywords);
  if (at < 0) return given.map((value) => value ?? undefined);
  if (given.slice(at + 1).some((value) => value !== undefined)) {
    throw new TypeError(`${method}() takes its keyword arguments last`);
  }
  const values = given.slice(0, at).map((value) => value ?? undefined);
  for (const [name, value] of Object.entries(given[at] as object)) {
    const index = names.indexOf(name);
    if (index < 0) throw new TypeError(`${method}() has no argument "${name}"`);
    if (values[index] !== undefined) throw new TypeError(`${method}() got "${name}" twice`);
    values[index] = value ?? undefined;
  }
  return values;
}

export function real(method: string, name: string, value: unknown): number {
  if (typeof value === "number" || typeof value === "bigint") return Number(value);
  throw new TypeError(`${method}() needs a number for ${name}, not ${String(value)}`);
}

/** The two numbers that most distributions take. */
export function twoReals(
  method: string,
  names: readonly [string, string],
  given: readonly unknown[],
  defaults: readonly number[] = [],
): [number, number] {
  const [first = defaults[0], second = defaults[1]] = bind(method, names, given);
  return [real(method, names[0], first), real(method, names[1], second)];
}

/** A whole number that is exact as given. */
export function whole(method: string, name: string, value: unknown): number | bigint {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return value as number | bigint;
  const hint = Number.isInteger(value) ? "; past 2^53, use a bigint" : "";
  throw new TypeError(`${method}() needs a whole number for ${name}, not ${String(value)}${hint}`);
}

export function count(method: string, name: string, value: unknown, min = 0): number {
  const amount = Number(whole(method, name, value));
  if (amount < min) throw new RangeError(`${method}() needs ${name} to be at least ${min}, not ${amount}`);
  return amount;
}
