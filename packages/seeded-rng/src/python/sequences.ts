import { pickIndex } from "./integers.ts";
import { count, real } from "./keywords.ts";
import type { Twister } from "./twister.ts";

/** An array, a typed array, a string (by code point), a `range`, or anything else with a length and `at`. */
export interface Population<T> {
  readonly length: number;
  at(index: number): T | undefined;
}

const KEPT_TEXTS = 8;
const splitTexts = new Map<string, string[]>();

/** A text's code points. The latest few are kept, since a program tends to choose from one text again and again. */
function codePointsOf(text: string): string[] {
  const known = splitTexts.get(text);
  if (known) return known;
  if (splitTexts.size === KEPT_TEXTS) splitTexts.delete(splitTexts.keys().next().value as string);
  const points = Array.from(text);
  splitTexts.set(text, points);
  return points;
}

export function populationOf<T>(method: string, population: unknown): Population<T> {
  if (typeof population === "string") return codePointsOf(population) as T[];
  if (population instanceof Set || population instanceof Map) {
    throw new TypeError(
      `${method}() cannot take a set or a map: Python orders a set by its own hashes, so sort it in both programs`,
    );
  }
  const given = population as Population<T>;
  if (typeof given?.at === "function" && Number.isSafeInteger(given.length) && given.length >= 0)
    return given;
  throw new TypeError(`${method}() needs an array, a typed array or a string`);
}

function perItem(method: string, name: string, list: unknown, size: number): unknown[] {
  if ((list as ArrayLike<unknown>).length === size) return Array.from(list as ArrayLike<unknown>);
  throw new RangeError(`${method}() needs ${name} to have one entry for each of its ${size} items`);
}

function runningTotals(amounts: readonly number[]): number[] {
  let total = 0;
  return amounts.map((amount) => {
    total += amount;
    return total;
  });
}

/** The first place whose total is above `value`; the last place if none is. */
function placeOf(totals: readonly number[], value: number): number {
  let [low, high] = [0, totals.length - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (value < (totals[middle] as number)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The places that `choices` picks. */
export function weightedPlaces(
  twister: Twister,
  size: number,
  [weights, cumulative, k = 1]: unknown[],
): number[] {
  const length = Math.max(0, count("choices", "k", k, Number.NEGATIVE_INFINITY));
  if (weights === undefined && cumulative === undefined) {
    if (size === 0 && length > 0) throw new RangeError("choices() cannot choose from an empty sequence");
    return Array.from({ length }, () => Math.floor(twister.random() * size));
  }
  if (weights !== undefined && cumulative !== undefined) {
    throw new TypeError("choices() takes weights or cum_weights, not both");
  }
  const amounts = perItem("choices", "the weights", weights ?? cumulative, size);
  const numbers = amounts.map((amount) =>
    real("choices", "each weight", typeof amount === "boolean" ? Number(amount) : amount),
  );
  const totals = weights === undefined ? numbers : runningTotals(numbers);
  const total = totals.at(-1) ?? 0;
  // Older versions check less, and then pick the last item.
  const isUsable =
    twister.release < 309 || (twister.release === 309 ? !(total <= 0) : total > 0 && Number.isFinite(total));
  if (size === 0 || !isUsable) throw new RangeError("choices() needs a finite total weight above 0");
  return Array.from({ length }, () => placeOf(totals, twister.random() * total));
}

/** Up to this size Python deals from a pool; above it, it redraws repeats. */
function poolLimit(k: number): number {
  if (k <= 5) return 21;
  let tableSize = 4;
  while (tableSize < 3 * k) tableSize *= 4;
  return 21 + tableSize;
}

function distinctPlaces(twister: Twister, size: number, k: number): number[] {
  if (k > size) throw new RangeError(`sample() cannot take ${k} items from ${size}`);
  if (size > poolLimit(k)) {
    const places = new Set<number>();
    while (places.size < k) places.add(pickIndex(twister, size));
    return [...places];
  }
  const pool = Array.from({ length: size }, (_, place) => place);
  return Array.from({ length: k }, () => {
    const slot = pickIndex(twister, pool.length);
    const place = pool[slot] as number;
    pool[slot] = pool.at(-1) as number;
    pool.pop();
    return place;
  });
}

/** The places that `sample` picks. */
export function sampledPlaces(twister: Twister, size: number, [k, counts]: unknown[]): number[] {
  const wanted = count("sample", "k", k);
  if (counts === undefined) return distinctPlaces(twister, size, wanted);
  if (twister.release < 309) throw new TypeError("sample() has no counts before Python 3.9");
  const repeats = perItem("sample", "counts", counts, size).map((amount) =>
    count("sample", "each count", amount),
  );
  const totals = runningTotals(repeats);
  const total = count("sample", "the total of counts", totals.at(-1) ?? 0, 1);
  return distinctPlaces(twister, total, wanted).map((copy) => placeOf(totals, copy));
}

export function shuffleInPlace<T>(
  twister: Twister,
  items: { length: number; [index: number]: T },
  random: (() => number) | undefined,
): void {
  if (typeof items !== "object" || !Number.isSafeInteger(items?.length)) {
    throw new TypeError("shuffle() needs an array or a typed array");
  }
  for (let last = items.length - 1; last > 0; last--) {
    const other = random ? Math.trunc(random() * (last + 1)) : pickIndex(twister, last + 1);
    if (!(other >= 0 && other <= last))
      throw new RangeError("shuffle() needs its function to give numbers from 0 up to 1");
    [items[last], items[other]] = [items[other] as T, items[last] as T];
  }
}
