import type { Colour } from "@pelikone/cli-kit";
import type { AttackResult, Character, GameEvent } from "@pelikone/combat-engine";
import { hpBar, indented, nameOf, type Style, weaponName, widthOf, withArticle } from "./words.ts";

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

const RESULT_NAMES: Record<AttackResult, string> = {
  backfire: "Critical Backfire",
  jam: "Critical Jam",
  selfHit: "Self Hit",
  badMiss: "Bad Miss",
  miss: "Miss",
  nearMiss: "Near Miss",
  scratch: "Scratch",
  hit: "Hit",
  goodHit: "Good Hit",
  excellentHit: "Excellent Hit",
  criticalHit: "Critical Hit",
  instantKill: "Instant Kill",
};

function effectLines(
  { result, damage, weapon }: EventOf<"attacked">,
  attacker: string,
  defender: string,
): string[] {
  if (damage) {
    const natural = `Natural Damage: ${damage.natural}`;
    if (result === "selfHit") return [natural, `Self inflicted ${damage.natural} hp.`];
    const added = weapon ? ` +  Weapon Damage:${damage.weapon}` : "";
    return [natural + added, `That caused ${damage.natural + damage.weapon} hp.`];
  }
  if (result === "instantKill") return [`${defender} is killed outright.`];
  if (result === "backfire") return [`${attacker} is killed by the backfire.`];
  if (result === "nearMiss") return [`${defender} is shaken, and takes -1 on the next attack roll.`];
  if (result === "badMiss") return [`${defender} sees an opening, and gets +1 on the next attack roll.`];
  if (result !== "jam") return [];
  return [
    weapon ? "The weapon adds nothing for the rest of this battle." : "There is no working weapon to jam.",
  ];
}

function colourOf({ result, damage, attacker }: EventOf<"attacked">): Colour {
  const backfires = result === "selfHit" || result === "backfire";
  if (!backfires && !damage && result !== "instantKill") return "yellow";
  return backfires === (attacker === "hero") ? "red" : "green";
}

export function attackLines(
  event: EventOf<"attacked">,
  hero: Character,
  opponent: Character,
  { paint }: Style,
): string[] {
  const byHero = event.attacker === "hero";
  const [attacker, defender] = [nameOf(byHero ? hero : opponent), nameOf(byHero ? opponent : hero)];
  return [
    `An attack by ${attacker} on ${defender}`,
    ...indented(
      ...(event.weapon ? [`Using ${weaponName(event.weapon)}`] : []),
      `Attack Roll ${event.roll} which was ${paint(colourOf(event), withArticle(RESULT_NAMES[event.result]))}.`,
      ...effectLines(event, attacker, defender),
    ),
    "",
  ];
}

export function roundLines(
  event: EventOf<"roundEnded">,
  hero: Character,
  opponent: Character,
  style: Style,
): string[] {
  const rows = [
    { text: `${nameOf(hero)} has ${event.hp} hp.`, bar: hpBar(event.hp, event.maxHp, style) },
    {
      text: `${nameOf(opponent)} has ${event.opponentHp} hp.`,
      bar: hpBar(event.opponentHp, opponent.maxHp, style),
    },
  ];
  const width = style.bars ? Math.max(...rows.map(({ text }) => widthOf(text))) : 0;
  return [
    ...indented(
      ...rows.map(({ text, bar }) => (bar ? text + " ".repeat(width - widthOf(text)) + bar : text)),
    ),
    "",
  ];
}
