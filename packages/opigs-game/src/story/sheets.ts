import { ATTRIBUTES, attributeBonus } from "@pelikone/combat-engine";
import type { Hero, StoryHero } from "@pelikone/combat-engine/story";
import { capitalised, counted, type Line, linesOf, signed, weaponName, withHealth } from "../words.ts";

export const scoreText = (name: string, score: number): string =>
  `${capitalised(name)} ${score} (${signed(attributeBonus(score))})`;
export const armText = (type: StoryHero["weapon"]): string => weaponName({ type, description: "" });

export function belongings({ cash, potions, weapon, items }: StoryHero): string {
  const held = [potions > 0 && counted(potions, "potion"), weapon !== "none" && armText(weapon)];
  return [`$${cash}`, ...held, ...items].filter(Boolean).join(", ");
}

export function heroSheet(hero: Hero): Line[] {
  return linesOf(
    withHealth(`${hero.name}, level ${hero.level} (${hero.xp} xp), ${hero.hp}/${hero.maxHp} hp`, hero),
    `  ${ATTRIBUTES.map((attribute) => scoreText(attribute, hero[attribute])).join(", ")}`,
    `  ${belongings(hero)}`,
  );
}
