// Gives the sections their numbers.

import type { Story } from "@pelikone/adventure-parser/story";
import { SeedRandom } from "@pelikone/seeded-rng";
import { allIn } from "@pelikone/story-model";

const SWAPS_PER_SECTION = 60;
const MOST_SWAPS = 500_000;

/** Sections that lead to each other are at least this far apart, if the book is long enough for that. */
const gapFor = (sections: number): number => Math.max(2, Math.min(5, Math.floor(sections / 10)));

/** By scene. The first is 1 unless another is named so, one that is named by a free number keeps it, and the rest are shuffled over the lowest numbers left. */
export function numbersOf({ scenes }: Story, sections: readonly number[], seed: bigint): Map<number, number> {
  const named = sections.find((scene) => scenes[scene]?.name === "1");
  const first = named ?? 0;
  const numbers = new Map([[first, 1]]);
  const taken = new Set([1]);
  for (const scene of sections) {
    const name = scenes[scene]?.name ?? "";
    if (scene === first || !/^0*[1-9]\d{0,8}$/.test(name) || taken.has(Number(name))) continue;
    numbers.set(scene, Number(name));
    taken.add(Number(name));
  }
  const loose = sections.filter((scene) => !numbers.has(scene));
  let next = 1;
  for (const scene of loose) {
    while (taken.has(next)) next++;
    numbers.set(scene, next++);
  }
  const random = new SeedRandom(seed);
  const pick = (count: number): number => loose[random.roll(count) - 1] as number;
  function swap(a: number, b: number): void {
    const number = numbers.get(a) as number;
    numbers.set(a, numbers.get(b) as number).set(b, number);
  }
  for (let count = loose.length; count > 1; count--) swap(loose[count - 1] as number, pick(count));

  const neighbours = new Map(sections.map((scene) => [scene, new Set<number>()]));
  for (const from of sections)
    for (const to of allIn(scenes[from]?.steps ?? [], "targets")) {
      if (to === from || !neighbours.has(to)) continue;
      neighbours.get(from)?.add(to);
      neighbours.get(to)?.add(from);
    }
  const gap = gapFor(sections.length);
  function crowding(scene: number): number {
    let sum = 0;
    for (const other of neighbours.get(scene) ?? [])
      sum +=
        Math.max(0, gap - Math.abs((numbers.get(scene) as number) - (numbers.get(other) as number))) ** 2;
    return sum;
  }
  const tries = loose.length > 1 ? Math.min(MOST_SWAPS, SWAPS_PER_SECTION * loose.length) : 0;
  for (let done = 0; done < tries; done++) {
    const a = loose[done % loose.length] as number;
    if (crowding(a) === 0) continue;
    const b = pick(loose.length);
    const before = crowding(a) + crowding(b);
    swap(a, b);
    if (crowding(a) + crowding(b) > before) swap(a, b);
  }
  return numbers;
}

/** A, B … Z, AA, AB and so on. */
export const lettersOf = (index: number): string =>
  (index >= 26 ? lettersOf(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
