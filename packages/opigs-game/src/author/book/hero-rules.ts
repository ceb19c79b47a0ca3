// OPIGS's rules, as far as a story uses them. The tables come from the engine.

import {
  ATTRIBUTES,
  attributeBonus,
  nextBonusScore,
  WEAPON_TYPES,
  weaponDamage,
  weaponPrice,
} from "@pelikone/combat-engine";
import { type StoryRules, storyAttackEffect, storyAttackResults } from "@pelikone/combat-engine/story";
import { allSteps } from "@pelikone/story-model";
import { belongings, scoreText } from "../../story/sheets.ts";
import { wordingOf } from "../../story/wording/index.ts";
import { signed } from "../../words.ts";
import { authors, type Block, instruction, say, strong } from "./document.ts";
import type { BookSetting } from "./setting.ts";

export const tableOf = (head: string[], rows: (string | number)[][]): Block => ({
  type: "table",
  head,
  rows: rows.map((cells) => cells.map((cell) => say`${cell}`)),
});

function bonusTable({ columns }: BookSetting["words"]["hero"]): Block {
  const lowest = [0];
  for (let next = nextBonusScore(0); next !== undefined; next = nextBonusScore(next)) lowest.push(next);
  const ranges = lowest.map((score, index) =>
    lowest[index + 1] ? `${score}–${(lowest[index + 1] as number) - 1}` : `${score}+`,
  );
  return tableOf(
    [columns.score, ...ranges],
    [[columns.bonus, ...lowest.map((score) => signed(attributeBonus(score)))]],
  );
}

export function heroesOf({ story, words }: BookSetting): Block[] {
  const { sheet } = wordingOf(story);
  const items = story.heroes.map((hero) => {
    const facts = [
      sheet.hp(hero.hp),
      ...ATTRIBUTES.map((attribute) => scoreText(attribute, hero[attribute], sheet)),
      belongings(hero, sheet),
    ];
    return say`${strong(authors(hero.name))}: ${facts.join(", ")}.`;
  });
  return items.length > 0
    ? [instruction(say`${words.hero.pick(items.length)}`), { type: "list", items }]
    : [];
}

export function heroRules({ story, words: { hero } }: BookSetting, rules: StoryRules): Block[] {
  if (story.heroes.length === 0) return [];
  const steps = allSteps(story);
  const uses = (...types: string[]): boolean => steps.some(({ type }) => types.includes(type));
  const texts = hero.rules(rules);
  const rule = (name: keyof typeof texts, isUsed: boolean, ...tables: Block[]): Block[] =>
    isUsed ? [instruction(strong([{ text: `${texts[name][0]}.` }]), say`${texts[name][1]}`), ...tables] : [];
  const { columns } = hero;
  const attacks = storyAttackResults(rules).map((result, index, all) => [
    index === 0 ? "≤ 1" : index === all.length - 1 ? `≥ ${all.length}` : index + 1,
    hero.result(result),
    hero.effect(storyAttackEffect(result)),
  ]);
  const weapons = WEAPON_TYPES.slice(1).map((type) => [
    wordingOf(story).sheet.weapon(type),
    signed(weaponDamage(type)),
    `$${weaponPrice(type)}`,
  ]);
  const givesXp = steps.some(
    (step) => ("xp" in step && step.xp > 0) || (step.type === "gain" && step.amounts.xp !== undefined),
  );
  return [
    ...rule("bonuses", true, bonusTable(hero)),
    ...rule("health", true),
    ...rule("challenges", uses("test", "challenge")),
    ...rule("battles", uses("fight"), tableOf([columns.total, columns.result, columns.effect], attacks)),
    ...rule(
      "weapons",
      uses("fight", "camp"),
      tableOf([columns.weapon, columns.damage, columns.price], weapons),
    ),
    ...rule("levels", givesXp),
  ];
}
