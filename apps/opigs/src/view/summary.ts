import { type Encounter, type Game, isOver } from "@pelikone/combat-engine";
import { characterSheet } from "./sheets.ts";
import { nameOf, type Style } from "./words.ts";

function outcome(game: Game, { paint }: Style): string {
  const hero = nameOf(game.hero);
  if (game.phase === "won") return paint("green", `Victory: ${hero} has finished the adventure.`);
  if (!isOver(game)) return `${hero} is still on the way.`;
  const { opponent, challenge } = game.adventure.encounters[game.encounter] as Encounter;
  if (game.stage === "battle")
    return paint("red", `Defeat: ${hero} fell in battle with ${nameOf(opponent)}.`);
  return paint(
    "red",
    `Defeat: ${hero} ${game.hero.hp > 0 ? "could not pass" : "was killed by"} ${nameOf(challenge)}.`,
  );
}

export function summaryLines(game: Game, seed: bigint, style: Style): string[] {
  return [
    "",
    style.paint("bold", "Summary"),
    ...characterSheet(game.hero),
    `Encounters finished: ${game.encounter} of ${game.adventure.encounters.length}`,
    `Seed: ${seed}`,
    outcome(game, style),
  ];
}
