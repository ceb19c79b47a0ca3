import { ATTRIBUTES, type Attribute, attributeBonus } from "@pelikone/combat-engine";
import type { Hero, Stat, Step, Story, StoryGame, StoryHero } from "@pelikone/combat-engine/story";
import { valueIn } from "@pelikone/combat-engine/story";
import type { Sheet, StatSheet } from "../rulebook.ts";
import { type Line, linesOf, signed, withHealth } from "../words.ts";
import { wordingOf } from "./wording/index.ts";
import type { SheetWording } from "./wording/wording.ts";

export const stepAt = (
  { story }: StoryGame,
  { scene, step }: { scene: number; step: number },
): Step | undefined => story.scenes[scene]?.steps[step];

export const scoreText = (attribute: Attribute, score: number, words: SheetWording): string =>
  `${words.attributes[attribute]} ${score} (${signed(attributeBonus(score))})`;

export const healthText = ({ hp, maxHp }: { hp: number; maxHp: number }, words: SheetWording): string =>
  words.hp(`${Math.max(0, hp)}/${maxHp}`);

/** What a reader calls one of the author's stats, or one of a hero's numbers. */
export function numberName(story: Story, name: string): string {
  const { attributes, numbers } = wordingOf(story).sheet;
  const isOwn = story.own.stats.some((stat) => stat.name === name);
  return (!isOwn && new Map(Object.entries({ ...attributes, ...numbers })).get(name)) || name;
}

export function belongings({ cash, potions, weapon, items }: StoryHero, words: SheetWording): string {
  const held = [potions > 0 && words.potions(potions), weapon !== "none" && words.weapon(weapon)];
  return [`$${cash}`, ...held, ...items].filter(Boolean).join(", ");
}

export function heroSheet(hero: Hero, words: SheetWording): Line[] {
  return linesOf(
    withHealth(words.hero(hero.name, hero.level, words.xp(hero.xp), healthText(hero, words)), hero),
    `  ${ATTRIBUTES.map((attribute) => scoreText(attribute, hero[attribute], words)).join(", ")}`,
    `  ${belongings(hero, words)}`,
  );
}

export const countedItem = (item: string, count = 1): string => (count > 1 ? `${count} ${item}` : item);

/** A stat as it is shown, at some value. `top` is its maximum then, if that moves. */
export function statSheet({ story, own }: StoryGame, name: string, value: number, top?: number): StatSheet {
  const stats = story.own.stats;
  const index = stats.findIndex((stat) => stat.name === name);
  if (index < 0) return { name: numberName(story, name), value };
  const { maxIsInitial, min, at } = stats[index] as Stat;
  const max = top ?? (maxIsInitial ? own.initial[index] : undefined);
  const isVital = max !== undefined && min === 0 && at.some((end) => end.value === min);
  return { name, value, ...(max !== undefined && { max }), ...(isVital && { isVital }) };
}

/** How full each pack is that has a limit. */
export const packSheets = (game: StoryGame): StatSheet[] =>
  game.story.own.packs.flatMap(({ name, limit }) =>
    limit
      ? { name, value: valueIn(game, { type: "pack", name }), max: Math.max(0, valueIn(game, limit)) }
      : [],
  );

const countOf = ({ own }: StoryGame, item: string): number =>
  Object.hasOwn(own.counts, item) ? (own.counts[item] as number) : 1;
export const itemText = (game: StoryGame, item: string): string => countedItem(item, countOf(game, item));

export const amountText = ({ value, max }: StatSheet): string =>
  max === undefined ? `${value}` : `${value}/${max}`;

/** A line about these stats, with a bar for the first that is vital. */
export function withBar(text: string, stats: StatSheet[]): Line {
  const vital = stats.find(({ isVital, max }) => isVital && max);
  return vital ? withHealth(text, { hp: vital.value, maxHp: vital.max as number }) : { text };
}

export function storySheet(game: StoryGame): Sheet {
  const { story, hero, own, phase, battle } = game;
  const step = stepAt(game, game);
  if (phase === "hero") return { stats: [], items: [] };
  return {
    ...(story.heroes.length > 0 && { hero: { ...hero, items: [...hero.items] } }),
    ...(phase === "battle" &&
      step?.type === "fight" && {
        foe: { name: step.name, hp: battle?.opponentHp ?? step.hp, maxHp: step.hp },
      }),
    stats: [
      ...story.own.stats.flatMap(({ name, hidden, top }, index) =>
        hidden ? [] : statSheet(game, name, own.stats[index] as number, top && valueIn(game, top)),
      ),
      ...packSheets(game),
    ],
    items: hero.items.map((item) => itemText(game, item)),
  };
}

const statTexts = (stats: StatSheet[]): string[] => stats.map((stat) => `${stat.name} ${amountText(stat)}`);

/** All that the reader has, on one line; nothing if that is nothing. */
export function statusLines(game: StoryGame): Line[] {
  const words = wordingOf(game.story).sheet;
  const { hero, stats, items } = storySheet(game);
  if (hero)
    return [
      withHealth(
        [healthText(hero, words), ...statTexts(stats), belongings({ ...hero, items }, words)].join(", "),
        hero,
      ),
    ];
  const text = [...statTexts(stats), ...items].join(", ");
  return text ? [withBar(text, stats)] : [];
}

export function sheetLines(game: StoryGame): Line[] {
  const words = wordingOf(game.story).sheet;
  const { hero, stats, items } = storySheet(game);
  const own = statTexts(stats).join(", ");
  if (game.phase === "hero") return linesOf(words.noHero);
  if (hero) return linesOf(...heroSheet({ ...hero, items }, words), ...(own ? [`  ${own}`] : []));
  return linesOf(...(own ? [withBar(own, stats)] : []), items.join(", ") || words.nothing);
}
