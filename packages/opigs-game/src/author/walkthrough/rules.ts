// Finds a short list of rules that says what best play does at one decision: "this choice if such and such, otherwise…".
import type { Crossroads } from "@pelikone/combat-engine/story";

type Case = Crossroads["cases"][number];

export interface Term {
  fact: number;
  isAtMost: boolean;
  value: number;
}

/** It applies where its choice is open and all its terms hold. */
export interface Rule {
  choice: number;
  terms: Term[];
}

const MOST_RULES = 10;
const MOST_TERMS = 3;
/** A rule for a smaller share of the players is not worth a line. */
const LEAST_SHARE = 0.005;
/** A player whom a rule misleads counts as this many whom it helps. Each is tried. */
const COSTS_OF_ERROR = [1, 8, 100];
/** What one more term must add to the agreement. */
const PRICE_OF_A_TERM = 0.004;

const total = (cases: Case[]): number => cases.reduce((sum, { chance }) => sum + chance, 0);
const holds = ({ values }: Case, { fact, isAtMost, value }: Term): boolean =>
  isAtMost ? (values[fact] as number) <= value : (values[fact] as number) >= value;
const applies = (each: Case, { choice, terms }: Rule): boolean =>
  each.open[choice] === true && terms.every((term) => holds(each, term));

type Worth = (each: Case) => number;

/** The term that leaves the most worth. Of equals, it is the one of the earliest fact. */
function bestTerm(cases: Case[], worthOf: Worth, facts: number[]): { term: Term; worth: number } | undefined {
  let best: ReturnType<typeof bestTerm>;
  for (const fact of facts) {
    const byValue = new Map<number, number>();
    for (const each of cases) {
      const value = each.values[fact] as number;
      byValue.set(value, (byValue.get(value) ?? 0) + worthOf(each));
    }
    for (const isAtMost of [true, false]) {
      let worth = 0;
      for (const [value, more] of [...byValue].sort(([a], [b]) => (isAtMost ? a - b : b - a)).slice(0, -1)) {
        worth += more;
        if (!best || worth > best.worth + 1e-12) best = { term: { fact, isAtMost, value }, worth };
      }
    }
  }
  return best;
}

function bestRule(
  all: Case[],
  choice: number,
  facts: number[],
  least: number,
  cost: number,
): { rule: Rule; worth: number } {
  const worthOf: Worth = ({ chance, taken }) => (taken === choice ? chance : -cost * chance);
  let cases = all.filter(({ open }) => open[choice]);
  const found = {
    rule: { choice, terms: [] as Term[] },
    worth: cases.reduce((sum, each) => sum + worthOf(each), 0),
  };
  while (found.rule.terms.length < MOST_TERMS) {
    const next = bestTerm(cases, worthOf, facts);
    if (!next || next.worth <= found.worth + least) break;
    found.rule.terms.push(next.term);
    found.worth = next.worth;
    cases = cases.filter((each) => holds(each, next.term));
  }
  return found;
}

interface Advice {
  rules: Rule[];
  /** The share of the cases in which the first rule that applies is what best play does. */
  agreement: number;
}

/** With `commonestLast`, the commonest choice waits while another has a rule, since what is left at the end needs no terms. */
function learn(
  { cases, choices }: Crossroads,
  facts: number[],
  cost: number,
  commonestLast: boolean,
): Advice {
  const whole = total(cases);
  const least = LEAST_SHARE * whole;
  const rules: Rule[] = [];
  let left = cases;
  const takers = (choice: number): number => total(left.filter(({ taken }) => taken === choice));
  const ranked = (): number[] =>
    [...choices.keys()].filter((choice) => takers(choice) > 0).sort((a, b) => takers(b) - takers(a));
  while (rules.length < MOST_RULES) {
    const [commonest] = ranked();
    const waits = ({ choice }: Rule): number => Number(commonestLast && choice === commonest);
    const [best] = ranked()
      .map((choice) => bestRule(left, choice, facts, least, cost))
      .filter(({ worth }) => worth > least)
      .sort((a, b) => waits(a.rule) - waits(b.rule) || b.worth - a.worth);
    if (!best) break;
    rules.push(best.rule);
    left = left.filter((each) => !applies(each, best.rule));
  }
  const last = rules.at(-1);
  if (last && total(left) <= least) last.terms = [];
  while (total(left) > least) {
    const choice = ranked()[0] as number;
    rules.push({ choice, terms: [] });
    left = left.filter(({ open }) => !open[choice]);
  }
  // Rules just before a last one for the same choice say nothing.
  while (rules.length > 1 && rules.at(-2)?.choice === rules.at(-1)?.choice) rules.splice(-2, 1);
  const agreed = cases.filter((each) => rules.find((rule) => applies(each, rule))?.choice === each.taken);
  return { rules, agreement: whole > 0 ? total(agreed) / whole : 0 };
}

export function rulesFor(crossroads: Crossroads, facts: number[]): Advice {
  const meritOf = ({ rules, agreement }: Advice): number =>
    agreement - PRICE_OF_A_TERM * rules.reduce((sum, { terms }) => sum + 1 + terms.length, 0);
  return COSTS_OF_ERROR.flatMap((cost) =>
    [true, false].map((order) => learn(crossroads, facts, cost, order)),
  ).reduce((a, b) => (meritOf(b) > meritOf(a) ? b : a));
}
