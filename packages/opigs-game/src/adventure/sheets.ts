// Characters and challenges with every field labelled.
import { ATTRIBUTES, type Challenge, type Character } from "@pelikone/combat-engine";
import { capitalised, indented, type Line, linesOf } from "../words.ts";

export function attributeLines(character: Character): Line[] {
  return indented(...ATTRIBUTES.map((attribute) => `${capitalised(attribute)}: ${character[attribute]}`));
}

export function characterSheet(character: Character): Line[] {
  const { name, level, hp, maxHp, hitDice, xp, cash, weapon } = character;
  return linesOf(
    name,
    ...indented(
      `Level: ${level}`,
      `Hit Points: ${hp}/${maxHp}`,
      `Hit Dice: ${hitDice.count}D${hitDice.sides}`,
    ),
    ...attributeLines(character),
    ...indented(
      `XP: ${xp}`,
      `Cash: $${cash}`,
      `Weapon type: ${capitalised(weapon.type)}${weapon.description && `, ${weapon.description}`}`,
    ),
  );
}

export function challengeSheet({ name, description, attribute, level, damage, xp, cash }: Challenge): Line[] {
  return linesOf(
    name,
    ...indented(
      description,
      `Attribute: ${capitalised(attribute)} level: ${level}`,
      `If overcome: ${xp} xp + $${cash}`,
      `Otherwise ${damage} points of damage`,
    ),
  );
}
