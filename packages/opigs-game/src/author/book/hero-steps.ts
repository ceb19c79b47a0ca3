// OPIGS's steps in words. Their rules are at the front of the book.

import type { Expression, Step } from "@pelikone/adventure-parser/story";
import { allIn, constant, type StepOf } from "@pelikone/story-model";
import { scoreText } from "../../story/sheets.ts";
import { wordingOf } from "../../story/wording/index.ts";
import { Amounts } from "./amounts.ts";
import { effectSentence } from "./choices.ts";
import { authors, joined, type Phrase, say, sentence, strong } from "./document.ts";
import type { BookSetting } from "./setting.ts";

export type HeroStep = Extract<Step, { type: "fight" | "challenge" | "test" | "gain" | "damage" | "camp" }>;

/** What a step adds to a hero, as one clause; nothing if that is nothing. */
function rewardOf(
  setting: BookSetting,
  amounts: Amounts,
  given: Partial<Record<keyof StepOf<"gain">["amounts"], Expression | number>>,
  weapon: StepOf<"gain">["weapon"] = "none",
): Phrase {
  const { step, hero, amount } = setting.words;
  const numbers = (["hp", "xp", "cash", "potions"] as const).flatMap((field) => {
    const written = given[field] ?? 0;
    const value = typeof written === "number" ? constant(written) : written;
    return value.type === "number" && value.value === 0
      ? []
      : [step.add(setting.stat(field), amounts.amount(value))];
  });
  const arms = weapon === "none" ? [] : [hero.takeWeapon(wordingOf(setting.story).sheet.weapon(weapon))];
  return joined([...numbers, ...arms], ", ", `,${amount.and}`);
}

export function heroSentences(setting: BookSetting, scene: number, step: HeroStep): Phrase[] {
  const { hero } = setting.words;
  const { sheet } = wordingOf(setting.story);
  const amounts = new Amounts(setting, scene, ...allIn([step], "expressions"));
  const ifAny = (reward: Phrase, lead: (reward: Phrase) => Phrase): Phrase =>
    reward.length > 0 ? sentence(lead(reward)) : [];
  switch (step.type) {
    case "fight": {
      const { name, hp, beef, hammer, weapon, xp, cash, flee } = step;
      const facts = [
        sheet.hp(hp),
        scoreText("beef", beef, sheet),
        scoreText("hammer", hammer, sheet),
        weapon !== "none" && sheet.weapon(weapon),
      ];
      return [
        sentence(hero.fight(say`${strong(authors(name))}: ${facts.filter(Boolean).join(", ")}`)),
        flee === null ? [] : sentence(hero.flee(setting.goTo(flee))),
        ifAny(rewardOf(setting, amounts, { xp, cash }, weapon), hero.ifWon),
      ];
    }
    case "challenge": {
      const { name, attribute, level, damage, xp, cash } = step;
      return [
        sentence(hero.challenge(strong(authors(name)), sheet.attributes[attribute], level, damage)),
        ifAny(rewardOf(setting, amounts, { xp, cash }), hero.ifOvercome),
      ];
    }
    case "test":
      return [sentence(hero.test(sheet.attributes[step.attribute], step.level, setting.goTo(step.to)))];
    case "gain":
      return [
        amounts.rolls,
        sentence(rewardOf(setting, amounts, step.amounts, step.weapon)),
        ...allIn([step], "effects").map((effect) => effectSentence(setting, scene, effect)),
      ];
    case "damage": {
      const loss = amounts.amount(step.amount);
      return [amounts.rolls, sentence(setting.words.step.subtract(setting.stat("hp"), loss))];
    }
    case "camp":
      return [sentence(hero.camp)];
  }
}
