// Mends a guide whose reader goes round for ever. A rule on each circle is narrowed so that it no longer applies there.
// Rules only shrink, and where none applies the reader picks at random, so mending comes to an end.

import type { Dice } from "@pelikone/game-solver";
import { always, type Decision } from "../machine/transition.ts";
import type { Cases, Trap } from "./cases.ts";
import { type Advice, adviceAt, type Guide } from "./guide.ts";
import { type Case, narrowed, ruleIn, type Tip } from "./rules.ts";

/** The rule to blame is best one that best play disagrees with, and that is more than the decision's last word. */
function blameOf(decision: Decision, each: Case, { choice, terms }: Tip): number {
  const isLastWord = terms.length === 0 && decision.offers[choice]?.isOpen === always;
  return 2 * Number(!isLastWord) + Number(choice !== each.best);
}

/** Nothing if no rule but a standing one is on any of the circles. */
export function mended(guide: Guide, traps: readonly Trap[], cases: Cases, dice: Dice): Guide | undefined {
  const barred = new Map<Tip, Set<Case>>();
  for (const trap of traps) {
    const steps = cases.around(guide, trap, dice).flatMap(([decision, each]) => {
      const { rules, standing } = adviceAt(guide, decision);
      const rule = ruleIn(each, rules);
      return rule && rules.indexOf(rule) >= standing
        ? { each, rule, blame: blameOf(decision, each, rule) }
        : [];
    });
    const [culprit] = steps.sort((a, b) => b.blame - a.blame);
    if (culprit) barred.set(culprit.rule, (barred.get(culprit.rule) ?? new Set<Case>()).add(culprit.each));
  }
  if (barred.size === 0) return undefined;
  const mend = (decision: Decision, { facts, rules, standing }: Advice): Advice => ({
    facts,
    standing,
    rules: rules.flatMap((rule) => {
      const bad = barred.get(rule);
      if (!bad) return rule;
      const all = [...cases.notesAt(decision).cases.values()];
      const served = all.filter((each) => !bad.has(each) && ruleIn(each, rules) === rule);
      return narrowed(rule, [...bad], served) ?? [];
    }),
  });
  return { ...guide, advice: new Map(Array.from(guide.advice, ([at, advice]) => [at, mend(at, advice)])) };
}
