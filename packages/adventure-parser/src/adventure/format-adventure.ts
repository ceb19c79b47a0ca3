import { capitalised } from "../text/suggest.ts";
import type { Adventure, Challenge, Character } from "./adventure.ts";
import { checkAdventure } from "./check-adventure.ts";
import { parseAdventure } from "./parse-adventure.ts";

function characterLine(character: Character): string {
  const { name, beef, brains, hammer, coruba, hp, maxHp, hitDice, level, xp, cash, weapon } = character;
  const numbers = [beef, brains, hammer, coruba, hp, maxHp, hitDice.count, hitDice.sides, level, xp, cash];
  return [name, ...numbers, capitalised(weapon.type), weapon.description].join(":");
}

function challengeLines({ name, description, attribute, level, damage, xp, cash }: Challenge): string[] {
  return [name, description, [capitalised(attribute), level, damage, xp, cash].join(":")];
}

/** The text of an adventure file. An adventure that `checkAdventure` refuses, or too large for a file, throws a RangeError. */
export function formatAdventure(adventure: Adventure): string {
  const checked = checkAdventure(adventure);
  if (!checked.ok) throw new RangeError(checked.errors[0]?.message);
  const { hero, encounters } = adventure;
  const lines = encounters.flatMap(({ opponent, challenge }) => [
    characterLine(opponent),
    ...challengeLines(challenge),
  ]);
  const text = `${[characterLine(hero), encounters.length, ...lines].join("\n")}\n`;
  const read = parseAdventure(new TextEncoder().encode(text));
  if (!read.ok) throw new RangeError(`the adventure would not read back: ${read.errors[0]?.message}`);
  return text;
}
