// Checks of saved state, by hand, so that no generator pulls in a schema library.

export function badState(problem: string): never {
  throw new TypeError(`bad generator state: ${problem}`);
}

/** The fields of a state that names this generator. */
export function fieldsOf(state: unknown, generator: string): Record<string, unknown> {
  const fields = (state ?? {}) as Record<string, unknown>;
  return fields.generator === generator
    ? fields
    : badState(`expected an object with generator "${generator}"`);
}

export function wholeNumbers(list: unknown, length: number, max: number): number[] {
  const inRange = (value: number): boolean => Number.isInteger(value) && value >= 0 && value <= max;
  if (Array.isArray(list) && list.length === length && Array.from(list).every(inRange)) return list;
  return badState(`expected ${length} whole numbers from 0 to ${max}`);
}
