// Characters and challenges with every field labelled.
import { printable } from "@pelikone/cli-kit";
import { ATTRIBUTES, type Challenge, type Character } from "@pelikone/combat-engine";
import { capitalised, indented, nameOf } from "./words.ts";

export function attributeLines(character: Character): string[] {
  return indented(...ATTRIBUTES.map((attribute) => `${capitalised(attribute)}: ${character[attribute]}`));
}

export function characterSheet(character: Character): string[] {
  const { level, hp, maxHp, hitDice, xp, cash, weapon } = character;
  return [
    nameOf(character),
    ...indented(
      `Level: ${level}`,
      `Hit Points: ${hp}/${maxHp}`,
      `Hit Dice: ${hitDice.count}D${hitDice.sides}`,
    ),
    ...attributeLines(character),
    ...indented(
      `XP: ${xp}`,
      `Cash: $${cash}`,
      `Weapon type: ${capitalised(weapon.type)}${weapon.description && `, ${printable(weapon.description)}`}`,
    ),
  ];
}

export function challengeSheet(challenge: Challenge): string[] {
  const { description, attribute, level, damage, xp, cash } = challenge;
  return [
    nameOf(challenge),
    ...indented(
      printable(description),
      `Attribute: ${capitalised(attribute)} level: ${level}`,
      `If overcome: ${xp} xp + $${cash}`,
      `Otherwise ${damage} points of damage`,
    ),
  ];
}
