import type { Challenge, Encounter, Game, GameEvent } from "@pelikone/combat-engine";
import type { Narrator } from "../rulebook.ts";
import {
  capitalised,
  counted,
  indented,
  type Line,
  linesOf,
  toned,
  weaponName,
  withArticle,
  withHealth,
} from "../words.ts";
import { attackLines, type EventOf, roundLines } from "./battle.ts";
import { challengeSheet, characterSheet } from "./sheets.ts";

const STARS = toned("rule", "*".repeat(58));

/** How long each event is left to be read, in milliseconds. */
const PAUSES: Partial<Record<GameEvent["type"], number>> = {
  battleBegan: 1200,
  attacked: 700,
  roundEnded: 300,
  rewarded: 900,
  challengeBegan: 2000,
  challengeRolled: 700,
};

const heading = (text: string): (string | Line)[] => ["", STARS, toned("heading", text)];

function rollOutcome(
  event: EventOf<"challengeRolled">,
  hero: string,
  challenge: Challenge,
): (string | Line)[] {
  if (event.overcome) {
    const gain = `for a gain of ${challenge.xp} experience points and ${challenge.cash} cash.`;
    return [toned("good", `${hero} overcomes ${challenge.name}`), gain, STARS];
  }
  return [
    `${hero} fails, and takes ${counted(challenge.damage, "point")} of damage.`,
    ...indented(withHealth(`${hero} has ${event.hp} hp.`, event)),
    "",
    ...(event.hp > 0 ? [] : [toned("bad", `${hero} is killed by ${challenge.name}.`), STARS]),
  ];
}

function told(event: GameEvent, { adventure, rules }: Game): (string | Line)[] {
  const hero = adventure.hero.name;
  const { opponent, challenge } = adventure.encounters[event.encounter] as Encounter;
  switch (event.type) {
    case "rested":
      return [
        withHealth(
          `${hero} rests and regains ${counted(event.healed, "hit point")}, to ${event.hp}/${event.maxHp}.`,
          event,
        ),
      ];
    case "bought":
      return [
        `${hero} buys ${weaponName({ type: event.weapon, description: "" })} for $${event.price}, and has $${event.cash} left.`,
      ];
    case "battleBegan":
      return [
        ...heading(`A battle with ${opponent.name}.`),
        ...characterSheet(opponent),
        "",
        "The battle begins",
      ];
    case "attacked":
      return attackLines(event, adventure.hero, opponent);
    case "roundEnded":
      return roundLines(event, adventure.hero, opponent);
    case "battleEnded":
      return [
        event.winner === "hero" ? toned("good", `${hero} wins!`) : toned("bad", `${opponent.name} wins!`),
        STARS,
      ];
    case "rewarded":
      return [`${hero} gains ${counted(event.xp, "experience point")} and ${event.cash} cash.`];
    case "looted":
      return [`${hero} ${event.taken ? "takes" : "leaves"} the weapon: ${weaponName(opponent.weapon)}.`];
    case "challengeBegan":
      return [
        ...heading(`${hero} encounters a challenge`),
        ...challengeSheet(challenge),
        "",
        "",
        `${hero} is facing the challenge ${challenge.name}`,
        toned("prose", challenge.description),
        `This is a challenge to ${capitalised(challenge.attribute)} level ${challenge.level}`,
        "",
      ];
    case "challengeRolled":
      return [
        {
          text: `The player rolls ${withArticle(event.roll)} with a bonus of ${event.bonus}`,
          die: { sides: rules.challengeDie, face: event.roll },
        },
        `The total is ${event.roll + event.bonus}`,
        "",
        ...rollOutcome(event, hero, challenge),
      ];
    case "challengeImpassable":
      return [
        `No roll can reach that level: the best total is ${event.bestTotal}.`,
        toned("bad", `${hero} can go no further.`),
        STARS,
      ];
    case "advanced":
      return [
        ...heading("Time to advance"),
        ...indented(
          `${hero} is now level ${event.level}.`,
          `Hit points go up by ${event.gain} to ${event.maxHp}.`,
        ),
        ...(event.hp === event.maxHp
          ? []
          : indented(`With old wounds, that leaves ${event.hp}/${event.maxHp}.`)),
      ];
    case "raised":
      return [`Modifying ${capitalised(event.attribute)}`, STARS];
  }
}

/** Puts events into the words of the assignment's dialogue. It needs no dice. */
export function adventureNarrator(game: Game): Narrator<GameEvent> {
  let advancing = false;
  /** Ends an advancement that had no attribute left to raise. */
  function close(): Line[] {
    const wasAdvancing = advancing;
    advancing = false;
    return wasAdvancing ? [STARS] : [];
  }
  return {
    tell(event) {
      const closing = event.type === "raised" ? [] : close();
      advancing = event.type === "advanced";
      return { lines: linesOf(...closing, ...told(event, game)), pause: PAUSES[event.type] ?? 0 };
    },
    rest: () => (game.phase === "attribute" ? [] : close()),
  };
}
