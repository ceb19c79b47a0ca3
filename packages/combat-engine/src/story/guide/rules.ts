// Finds a short list of rules for one decision that loses little: "this choice if such and such, otherwise…".
import { Columns, type Term } from "./columns.ts";

/** One state in which the decision is met. */
export interface Case {
  weight: number;
  /** Of each fact. */
  readonly values: Int32Array;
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

export const holds = ({ isAtMost, value }: Term, given: number): boolean =>
  isAtMost ? given <= value : given >= value;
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

/** The rules for a choice that could go first in the list, each narrower than the one before, with what they would gain. */
function* candidatesFor(
  choice: number,
  all: Case[],
  columns: Columns,
  costs: number[],
  price: number,
): Generator<{ rule: Tip; gain: number }> {
  const open = [...all.keys()].filter((at) => isOpen(all[at], choice));
  const gains = all.map((each, at) => costs[at] - costOf(each, choice));
  const gainOf = (at: number): number => gains[at];
  const couldPay = (cases: number[]): boolean => sumOf(cases, (at) => Math.max(0, gainOf(at))) > price;
  for (const caution of CAUTIONS) {
    let cases = open;
    for (let terms: Term[] = []; couldPay(cases); ) {
      yield { rule: { choice, terms }, gain: sumOf(cases, gainOf) };
      const weight = terms.length < 2 ? caution + 1e-6 : 1;
      const weighed = cases.map((at) => (gainOf(at) < 0 ? weight : 1) * gainOf(at));
      const term = terms.length < MOST_TERMS && columns.bestTerm(cases, weighed);
      if (!term) break;
      terms = [...terms, term];
      cases = cases.filter((at) => fits(all[at], term));
    }
  }
}

/** Every choice with no terms, the cheapest first, so that no state is left without advice. `canClose` is by option. */
function fallbacksFor(all: Case[], canClose: readonly boolean[]): Tip[] {
  const rules: Tip[] = [];
  const unused = new Set(canClose.keys());
  for (let cases = all; unused.size > 0; ) {
    const meanCost = (choice: number): number => {
      const open = cases.filter((each) => isOpen(each, choice));
      return open.length > 0
        ? sumOf(open, (each) => costOf(each, choice)) / sumOf(open, ({ weight }) => weight)
        : 9 + Number(canClose[choice]);
    };
    const choice = [...unused].reduce((a, b) => (meanCost(b) < meanCost(a) ? b : a));
    rules.push({ choice, terms: [] });
    unused.delete(choice);
    if (canClose[choice]) cases = cases.filter((each) => !isOpen(each, choice));
  }
  return rules;
}

/** A rule, and each of its terms, must save `price` of the chance of winning. The choice that is `usual` gets no rule but the last. */
export function rulesFor(cases: Case[], canClose: readonly boolean[], price: number, usual?: number): Tip[] {
  const fallbacks = usual === undefined ? fallbacksFor(cases, canClose) : [{ choice: usual, terms: [] }];
  const priceOf = ({ terms }: Tip): number => price * (1 + terms.length / 3);
  const costUnder = (rules: Tip[]): number =>
    sumOf(cases, (each) => costOf(each, advisedIn(each, rules))) + sumOf(rules, priceOf);
  const columns = new Columns(cases.map(({ values }) => values));
  let rules = fallbacks;
  for (let added = 0; added < MOST_RULES; added++) {
    const costs = cases.map((each) => costOf(each, advisedIn(each, rules)));
    const [best] = [...canClose.keys()]
      .flatMap((choice) => (choice === usual ? [] : [...candidatesFor(choice, cases, columns, costs, price)]))
      .sort((a, b) => b.gain - priceOf(b.rule) - (a.gain - priceOf(a.rule)));
    if (!best || best.gain <= priceOf(best.rule)) break;
    rules = [best.rule, ...rules];
  }
  for (const rule of rules.filter((each) => !fallbacks.includes(each))) {
    const without = rules.filter((each) => each !== rule);
    if (costUnder(without) <= costUnder(rules)) rules = without;
  }
  return rules;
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
