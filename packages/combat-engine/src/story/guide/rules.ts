// Finds a short list of rules for one decision that loses little: "this choice if such and such, otherwise…".
import { Columns, holds, type Term } from "./columns.ts";

/** One state in which the decision is met. */
export interface Case {
  weight: number;
  /** Of each fact. */
  readonly values: readonly number[];
  /** By option: what it loses against best play, or NaN if it is closed. */
  readonly losses: readonly number[];
  /** Best play's option, and what any other is taken to cost besides, since it may not lead on. */
  readonly best: number;
  detour: number;
}

/** It applies where its choice is open and all its terms hold. */
export interface Tip {
  choice: number;
  terms: Term[];
}

const MOST_RULES = 24;
const MOST_TERMS = 4;
/** A case that a rule makes worse counts as this many. Each is tried, since the careful rule has to start from a bad one. */
const CAUTIONS = [1, 0.1, 0];

const fits = ({ values }: Case, term: Term): boolean => holds(term, values[term.fact]);
const isOpen = ({ losses }: Case, choice: number): boolean => !Number.isNaN(losses[choice]);
const applies = (each: Case, { choice, terms }: Tip): boolean =>
  isOpen(each, choice) && terms.every((term) => fits(each, term));
export const costOf = (each: Case, choice: number): number =>
  each.weight * (each.losses[choice] + (choice === each.best ? 0 : each.detour));
const sumOf = <Each>(all: readonly Each[], amountOf: (each: Each) => number): number =>
  all.reduce((sum, each) => sum + amountOf(each), 0);

export const ruleIn = (each: Case, rules: readonly Tip[]): Tip | undefined =>
  rules.find((rule) => applies(each, rule));
export const advisedIn = (each: Case, rules: readonly Tip[]): number =>
  ruleIn(each, rules)?.choice ?? each.best;

/** What each option costs in each case, or NaN where it is closed. A search reads these far more quickly than the cases. */
interface Costs {
  readonly byChoice: Float64Array[];
  /** By choice, the cases in which it is open. */
  readonly open: number[][];
}

function costsOf(cases: Case[], choices: number): Costs {
  const byChoice = Array.from({ length: choices }, () => new Float64Array(cases.length));
  const open = byChoice.map((): number[] => []);
  for (const [at, each] of cases.entries())
    for (let choice = 0; choice < choices; choice++) {
      byChoice[choice][at] = costOf(each, choice);
      if (isOpen(each, choice)) open[choice].push(at);
    }
  return { byChoice, open };
}

/** A rule, and the cases to which it applies. */
interface Fitted {
  rule: Tip;
  cases: number[];
}

const priceOf = ({ terms }: Tip, price: number): number => price * (1 + terms.length / 3);

/** The rule that would save most, net of its price, if it went first in a list whose cases now cost `now`. */
function bestRule(
  choices: number[],
  { byChoice, open }: Costs,
  columns: Columns,
  now: Float64Array,
  price: number,
): Fitted | undefined {
  const weighed = new Float64Array(now.length);
  let best: Fitted | undefined;
  let most = 0;
  for (const choice of choices)
    for (const caution of CAUTIONS) {
      const costs = byChoice[choice];
      let cases = open[choice];
      for (let terms: Term[] = []; ; ) {
        const rule = { choice, terms };
        const weight = terms.length < 2 ? caution + 1e-6 : 1;
        let gain = 0;
        let hope = 0;
        for (const at of cases) {
          const saved = now[at] - costs[at];
          gain += saved;
          hope += Math.max(0, saved);
          weighed[at] = saved < 0 ? weight * saved : saved;
        }
        if (gain - priceOf(rule, price) > most) {
          most = gain - priceOf(rule, price);
          best = { rule, cases };
        }
        // No further term can do better than to shut out every case that the rule makes worse.
        const mayPay = terms.length < MOST_TERMS && hope - priceOf(rule, price) - price / 3 > most;
        const term = mayPay && columns.bestTerm(cases, weighed);
        if (!term) break;
        terms = [...terms, term];
        cases = columns.within(cases, term);
      }
    }
  return best;
}

/** Every choice with no terms, the cheapest first, so that no state is left without advice. `canClose` is by option. */
function fallbacksFor(all: Case[], { byChoice, open }: Costs, canClose: readonly boolean[]): Tip[] {
  const rules: Tip[] = [];
  const unused = new Set(canClose.keys());
  const weights = all.map(({ weight }) => weight);
  const isServed = new Uint8Array(all.length);
  const meanCost = (choice: number): number => {
    const cases = open[choice].filter((at) => !isServed[at]);
    return cases.length > 0
      ? sumOf(cases, (at) => byChoice[choice][at]) / sumOf(cases, (at) => weights[at])
      : 9 + Number(canClose[choice]);
  };
  while (unused.size > 0) {
    const means = Array.from(unused, (choice) => ({ choice, mean: meanCost(choice) }));
    const { choice } = means.reduce((a, b) => (b.mean < a.mean ? b : a));
    rules.push({ choice, terms: [] });
    unused.delete(choice);
    for (const at of canClose[choice] ? open[choice] : []) isServed[at] = 1;
  }
  return rules;
}

/** A rule, and each of its terms, must save `price` of the chance of winning. The choice that is `usual` gets no rule but the last. */
export function rulesFor(cases: Case[], canClose: readonly boolean[], price: number, usual?: number): Tip[] {
  const costs = costsOf(cases, canClose.length);
  const fallbacks =
    usual === undefined ? fallbacksFor(cases, costs, canClose) : [{ choice: usual, terms: [] }];
  const choices = [...canClose.keys()].filter((choice) => choice !== usual);
  const columns = new Columns(cases.map(({ values }) => values));
  const last = Float64Array.from(cases, (each) => costOf(each, advisedIn(each, fallbacks)));
  // Each of these overrules those before it.
  let added: Fitted[] = [];
  const costsUnder = (some: Fitted[]): Float64Array => {
    const now = last.slice();
    for (const { rule, cases } of some) for (const at of cases) now[at] = costs.byChoice[rule.choice][at];
    return now;
  };
  const totalUnder = (some: Fitted[]): number =>
    costsUnder(some).reduce((a, b) => a + b, 0) + sumOf(some, ({ rule }) => priceOf(rule, price));
  while (added.length < MOST_RULES) {
    const best = bestRule(choices, costs, columns, costsUnder(added), price);
    if (!best) break;
    added.push(best);
  }
  for (const each of added.toReversed()) {
    const without = added.filter((other) => other !== each);
    if (totalUnder(without) <= totalUnder(added)) added = without;
  }
  return [...added.map(({ rule }) => rule).reverse(), ...fallbacks];
}

/** Leaves out those that can never be the first to apply. */
export function withoutShadowed(rules: readonly Tip[], canClose: readonly boolean[]): Tip[] {
  const isShadowed = ({ choice }: Tip, index: number): boolean =>
    rules
      .slice(0, index)
      .some((above) => above.terms.length === 0 && (above.choice === choice || !canClose[above.choice]));
  return rules.filter((rule, index) => !isShadowed(rule, index));
}

/** The rule with more terms, so that it keeps most of the cases that it `served` and none that are `barred`, if a few terms can do that. */
export function narrowed(rule: Tip, barred: readonly Case[], served: readonly Case[]): Tip | undefined {
  const [some] = barred;
  if (!some) return rule;
  if (rule.terms.length > MOST_TERMS) return undefined;
  const candidates = [...some.values.keys()].flatMap((fact) =>
    [...new Set(barred.map(({ values }) => values[fact]))].flatMap((value): Term[] => [
      { fact, isAtMost: true, value: value - 1 },
      { fact, isAtMost: false, value: value + 1 },
    ]),
  );
  const weightOf = (cases: readonly Case[]): number => sumOf(cases, ({ weight }) => weight);
  const [best] = candidates
    .map((term) => {
      const left = barred.filter((each) => fits(each, term));
      const kept = served.filter((each) => fits(each, term));
      const price = (1.01 * weightOf(served) - weightOf(kept)) / (barred.length - left.length);
      return { term, left, kept, price };
    })
    .filter(({ kept }) => weightOf(kept) > 0)
    .sort((a, b) => a.price - b.price);
  return best && narrowed({ ...rule, terms: [...rule.terms, best.term] }, best.left, best.kept);
}
