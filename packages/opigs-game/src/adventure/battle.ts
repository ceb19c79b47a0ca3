import { attackEffect, type Character, type GameEvent } from "@pelikone/combat-engine";
import {
  attackTone,
  indented,
  type Line,
  linesOf,
  resultName,
  signed,
  toned,
  weaponName,
  withHealth,
} from "../words.ts";

export type EventOf<Type> = Extract<GameEvent, { type: Type }>;

function effectLines(
  { result, damage, weapon }: EventOf<"attacked">,
  attacker: string,
  defender: string,
): string[] {
  const effect = attackEffect(result);
  switch (effect.type) {
    case "wound": {
      const { natural = 0, weapon: added = 0 } = damage ?? {};
      if (effect.victim === "attacker")
        return [`Natural Damage: ${natural}`, `Self inflicted ${natural} hp.`];
      return [
        `Natural Damage: ${natural}${weapon ? ` +  Weapon Damage:${added}` : ""}`,
        `That caused ${natural + added} hp.`,
      ];
    }
    case "kill":
      return [
        effect.victim === "attacker"
          ? `${attacker} is killed by the backfire.`
          : `${defender} is killed outright.`,
      ];
    case "modify":
      return [
        `${defender} ${effect.amount < 0 ? "is shaken, and takes" : "sees an opening, and gets"} ${signed(effect.amount)} on the next attack roll.`,
      ];
    case "jam":
      return [
        weapon
          ? "The weapon adds nothing for the rest of this battle."
          : "There is no working weapon to jam.",
      ];
    case "none":
      return [];
  }
}

export function attackLines(event: EventOf<"attacked">, hero: Character, opponent: Character): Line[] {
  const [attacker, defender] =
    event.attacker === "hero" ? [hero.name, opponent.name] : [opponent.name, hero.name];
  const tone = attackTone(attackEffect(event.result), event.attacker);
  return linesOf(
    `An attack by ${attacker} on ${defender}`,
    ...indented(
      ...(event.weapon ? [`Using ${weaponName(event.weapon)}`] : []),
      {
        ...toned(tone, `Attack Roll ${event.roll} which was ${resultName(event.result)}.`),
        die: { sides: 12, face: event.roll },
      },
      ...effectLines(event, attacker, defender),
    ),
    "",
  );
}

export function roundLines(event: EventOf<"roundEnded">, hero: Character, opponent: Character): Line[] {
  return linesOf(
    ...indented(
      withHealth(`${hero.name} has ${event.hp} hp.`, event),
      withHealth(`${opponent.name} has ${event.opponentHp} hp.`, {
        hp: event.opponentHp,
        maxHp: opponent.maxHp,
      }),
    ),
    "",
  );
}
