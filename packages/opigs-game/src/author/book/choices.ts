// A choice as a line of a book, and what choices and steps do to the reader's sheet.

import type { Effect, Expression, Option } from "@pelikone/adventure-parser/story";
import { pricesOf } from "@pelikone/story-model";
import type { Where } from "./amounts.ts";
import { Amounts, conditionalAmount } from "./amounts.ts";
import { authors, joined, type Phrase, say, sentence } from "./document.ts";
import type { BookSetting } from "./setting.ts";

const CHANGES = { "=": "set", "+=": "add", "-=": "subtract" } as const;

export function effectSentence(setting: BookSetting, scene: Where, effect: Effect): Phrase {
  const words = setting.words.step;
  if (effect.type === "pay")
    return sentence(words.subtract(setting.stat(effect.stat), say`${effect.amount}`));
  if (effect.type === "set") {
    const amounts = new Amounts(setting, scene, effect.value);
    const changeBy = (amount: Expression): Phrase =>
      words[CHANGES[effect.operator]](setting.stat(effect.stat), amounts.amount(amount));
    const only = effect.operator === "=" ? undefined : conditionalAmount(effect.value);
    const change = sentence(
      only ? words.if(amounts.condition(only.condition), changeBy(only.amount)) : changeBy(effect.value),
    );
    return amounts.rolls.length > 0 ? say`${amounts.rolls} ${change}` : change;
  }
  const [item, isCodeword] = [setting.item(effect.item), setting.isCodeword(effect.item)];
  return sentence(
    effect.type === "drop" ? words.drop(item, isCodeword) : words[isCodeword ? "note" : "gain"](item),
  );
}

export function choiceLine(setting: BookSetting, scene: Where, option: Option): Phrase {
  const { step, amount } = setting.words;
  const box = setting.boxes.get(option);
  const amounts = new Amounts(setting, scene);
  const expressions = [
    ...option.conditions,
    ...pricesOf(setting.story, option).map(({ condition }) => condition),
  ];
  const terms = [
    ...(box ? [amount.ticked(box, false, false)] : []),
    ...expressions.map((each) =>
      box || expressions.length > 1 ? amounts.clause(each, true, "and") : amounts.condition(each),
    ),
  ];
  const doings = [
    ...(box ? [sentence(step.tick(box))] : []),
    ...option.effects.map((effect) => effectSentence(setting, scene, effect)),
  ];
  const way = scene === "anytime" ? setting.call(option.to) : setting.goTo(option.to);
  const head = say`${authors(option.label)}${terms.length > 0 ? say` (${step.onlyIf(joined(terms, amount.and))})` : ""}`;
  if (terms.length === 0 && /[.!?…"”»。！？]$/.test(option.label))
    return joined([head, ...doings, sentence(way)], " ");
  return doings.length === 0 ? say`${head}: ${way}.` : joined([say`${head}.`, ...doings, sentence(way)], " ");
}
