// One short list of rules for the `anytime` choices, such as when to eat, from the cases of every list that offers them.
import type { Cases } from "./cases.ts";
import { type Case, costOf, rulesFor, type Tip } from "./rules.ts";

/** A rule's choice is the number of an `anytime` choice. */
export function standingRules({ notes, standingFacts }: Cases, price: number): Tip[] {
  // A case's last option is to go on as well as can be. Its losses are sums, until all are in.
  const merged = new Map<string, Case & { losses: number[] }>();
  for (const { anytime, cases } of notes.values())
    for (const each of anytime.length > 0 ? cases.values() : []) {
      const onward = [...each.losses.keys()].filter(
        (exit) => !anytime.includes(exit) && !Number.isNaN(each.losses[exit]),
      );
      if (onward.length === 0 || each.weight === 0) continue;
      const costs = [
        ...anytime.map((exit) => costOf(each, exit)),
        Math.min(...onward.map((exit) => costOf(each, exit))),
      ];
      const values = each.values.slice(0, standingFacts.length);
      const key = `${values} ${costs.map(Number.isNaN)}`;
      const sum = merged.get(key) ?? {
        weight: 0,
        values,
        losses: costs.map(() => 0),
        best: anytime.length,
        detour: 0,
      };
      merged.set(key, {
        ...sum,
        weight: sum.weight + each.weight,
        losses: costs.map((cost, at) => cost + sum.losses[at]),
      });
    }
  const cases = Array.from(merged.values(), (sum) => ({
    ...sum,
    losses: sum.losses.map((loss) => loss / sum.weight),
  }));
  const [some] = cases;
  return some
    ? rulesFor(
        cases,
        some.losses.map(() => true),
        price,
        some.best,
      ).slice(0, -1)
    : [];
}
