import { counted, printable } from "@pelikone/cli-kit";
import type { Adventure, Challenge, Encounter, GameEvent } from "@pelikone/combat-engine";
import { attackLines, roundLines } from "./battle.ts";
import { challengeSheet, characterSheet } from "./sheets.ts";
import { capitalised, hpBar, indented, nameOf, STARS, type Style, weaponName } from "./words.ts";

/** Puts events into the words of the assignment's dialogue. It needs no dice and no rules. */
export class Narrator {
  private readonly adventure: Adventure;
  private readonly style: Style;
  private readonly hero: string;
  private readonly stars: string;
  private advancing = false;

  constructor(adventure: Adventure, style: Style) {
    this.adventure = adventure;
    this.style = style;
    this.hero = nameOf(adventure.hero);
    this.stars = style.paint("dim", STARS);
  }

  tell(event: GameEvent): string[] {
    const closing = event.type === "raised" ? [] : this.close();
    this.advancing = event.type === "advanced";
    return [...closing, ...this.linesOf(event)];
  }

  /** Ends an advancement that had no attribute left to raise. */
  close(): string[] {
    const wasAdvancing = this.advancing;
    this.advancing = false;
    return wasAdvancing ? [this.stars] : [];
  }

  private linesOf(event: GameEvent): string[] {
    const { hero, stars, style } = this;
    const { paint } = style;
    const { opponent, challenge } = this.adventure.encounters[event.encounter] as Encounter;
    const heading = (text: string): string[] => ["", stars, paint("bold", text)];
    switch (event.type) {
      case "rested":
        return [
          `${hero} rests and regains ${counted(event.healed, "hit point")}, to ${event.hp}/${event.maxHp}.${hpBar(event.hp, event.maxHp, style)}`,
        ];
      case "bought":
        return [
          `${hero} buys ${weaponName({ type: event.weapon, description: "" })} for $${event.price}, and has $${event.cash} left.`,
        ];
      case "battleBegan":
        return [
          ...heading(`A battle with ${nameOf(opponent)}.`),
          ...characterSheet(opponent),
          "",
          "The battle begins",
        ];
      case "attacked":
        return attackLines(event, this.adventure.hero, opponent, style);
      case "roundEnded":
        return roundLines(event, this.adventure.hero, opponent, style);
      case "battleEnded":
        return [
          event.winner === "hero"
            ? paint("green", `${hero} wins!`)
            : paint("red", `${nameOf(opponent)} wins!`),
          stars,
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
          `${hero} is facing the challenge ${nameOf(challenge)}`,
          printable(challenge.description),
          `This is a challenge to ${capitalised(challenge.attribute)} level ${challenge.level}`,
          "",
        ];
      case "challengeRolled":
        return [
          `The player rolls a ${event.roll} with a bonus of ${event.bonus}`,
          `The total is ${event.roll + event.bonus}`,
          "",
          ...this.rollOutcome(event, challenge),
        ];
      case "challengeImpassable":
        return [
          `No roll can reach that level: the best total is ${event.bestTotal}.`,
          paint("red", `${hero} can go no further.`),
          stars,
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
        return [`Modifying ${capitalised(event.attribute)}`, stars];
    }
  }

  private rollOutcome(
    { overcome, hp, maxHp }: Extract<GameEvent, { type: "challengeRolled" }>,
    challenge: Challenge,
  ): string[] {
    const { hero, stars, style } = this;
    if (overcome) {
      const gain = `for a gain of ${challenge.xp} experience points and ${challenge.cash} cash.`;
      return [style.paint("green", `${hero} overcomes ${nameOf(challenge)}`), gain, stars];
    }
    return [
      `${hero} fails, and takes ${counted(challenge.damage, "point")} of damage.`,
      ...indented(`${hero} has ${hp} hp.${hpBar(hp, maxHp, style)}`),
      "",
      ...(hp > 0 ? [] : [style.paint("red", `${hero} is killed by ${nameOf(challenge)}.`), stars]),
    ];
  }
}
