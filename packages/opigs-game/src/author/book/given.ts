// The numbers that go with a call. A default is said at the call and not in the rule, where a loop would come back to it.
import { authors, joined, type Phrase, say } from "./document.ts";
import type { BookSetting } from "./setting.ts";

export type Named = [name: string, value: Phrase];

export const listed = (setting: BookSetting, values: Named[]): Phrase =>
  joined(
    values.map(([name, value]) => say`${setting.statName(name)} ${value}`),
    ", ",
    setting.words.amount.and,
  );

/** The defaults of all that a rule takes and is not `given`. */
export const defaultsOf = ({ story }: BookSetting, rule: number, given: Named[] = []): Named[] =>
  (story.scenes[rule]?.takes ?? []).flatMap((parameter): Named[] =>
    parameter.kind === "exit" ||
    parameter.usual === undefined ||
    given.some(([name]) => name === parameter.name)
      ? []
      : [[parameter.name, authors(String(parameter.usual))]],
  );

/** A rule in the author's own words says its defaults itself. */
export function withGiven(setting: BookSetting, call: Phrase, rule: number, given: Named[] = []): Phrase {
  const named = [
    ...given,
    ...(setting.story.scenes[rule]?.printedRule ? [] : defaultsOf(setting, rule, given)),
  ];
  return named.length > 0 ? setting.words.step.callWith(call, listed(setting, named)) : call;
}

export const callOf = (setting: BookSetting, rule: number, given: Named[] = []): Phrase =>
  withGiven(setting, setting.call(rule), rule, given);
