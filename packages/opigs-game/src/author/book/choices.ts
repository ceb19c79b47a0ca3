// A choice as a line of a book, and what choices and steps do to the reader's sheet.

import type { Effect, Expression, Option, Ware } from "@pelikone/adventure-parser/story";
import { pricesOf } from "@pelikone/story-model";
import { Amounts, conditionalAmount, type Where } from "./amounts.ts";
import { joined, type Phrase, say, sentence } from "./document.ts";
import { callOf } from "./given.ts";
import { ownWords } from "./own-words.ts";
import type { BookSetting } from "./setting.ts";

const CHANGES = { "=": "set", "+=": "add", "-=": "subtract" } as const;

/** What the `conditions` of its choice ask for is surely held. */
export function effectSentence(
  setting: BookSetting,
  scene: Where,
  effect: Effect,
  { isLet = false, conditions = [] as Expression[] } = {},
): Phrase {
  const words = setting.words.step;
  switch (effect.type) {
    case "pay":
      return effect.isItem
        ? sentence(words.pay(effect.amount, setting.item(effect.stat)))
        : sentence(words.subtract(setting.stat(effect.stat), say`${effect.amount}`));
    case "set": {
      const amounts = new Amounts(setting, scene, effect.value);
      const target = effect.isInitial
        ? setting.words.amount.initial(setting.statName(effect.stat))
        : setting.stat(effect.stat);
      const changeBy = (amount: Expression): Phrase =>
        words[isLet ? "let" : CHANGES[effect.operator]](target, amounts.amount(amount));
      const only = effect.operator === "=" ? undefined : conditionalAmount(effect.value, setting);
      const change = sentence(
        only ? words.if(amounts.condition(only.condition), changeBy(only.amount)) : changeBy(effect.value),
      );
      return amounts.rolls.length > 0 ? say`${amounts.rolls} ${change}` : change;
    }
    case "empty":
      return sentence(words.empty(setting.statName(effect.pack)));
    case "drop": {
      const item = setting.item(effect.item);
      const { quantity = 1 } = effect;
      const isHeld = conditions.some((each) => each.type === "item" && each.name === effect.item);
      if (!setting.packOf(effect.item))
        return sentence(words.drop(item, setting.isCodeword(effect.item), isHeld));
      return sentence(isHeld && quantity === 1 ? words.pay(1, item) : words.dropSome(quantity, item));
    }
    case "gain": {
      const item = setting.item(effect.item);
      const pack = setting.packOf(effect.item);
      if (setting.isCodeword(effect.item)) return sentence(words.note(item));
      return sentence(
        words.gain(
          (effect.quantity ?? 1) > 1 ? say`${effect.quantity as number} ${item}` : item,
          pack && setting.statName(pack.name),
        ),
      );
    }
  }
}

export function wareLine(setting: BookSetting, { item, quantity, price }: Ware): Phrase {
  const { step } = setting.words;
  const things = quantity > 1 ? step.upTo(quantity, setting.item(item)) : setting.item(item);
  if (!price) return things;
  const name = price.isItem ? setting.item(price.stat) : setting.statName(price.stat);
  return say`${things}, ${step.price(price.amount, name, quantity > 1)}`;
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
    ...option.effects.map((effect) => effectSentence(setting, scene, effect, option)),
  ];
  const way = scene === "anytime" ? callOf(setting, option.to) : setting.goTo(option.to);
  const head = say`${ownWords(setting, option.label, undefined, false)}${terms.length > 0 ? say` (${step.onlyIf(joined(terms, amount.and))})` : ""}`;
  if (terms.length === 0 && /[.!?…"”»。！？]$/.test(option.label))
    return joined([head, ...doings, sentence(way)], " ");
  return doings.length === 0 ? say`${head}: ${way}.` : joined([say`${head}.`, ...doings, sentence(way)], " ");
}
