import { type Encounter, type Game, isOver } from "@pelikone/combat-engine";
import { type Line, linesOf, toned } from "../words.ts";
import { characterSheet } from "./sheets.ts";

function outcome(game: Game): Line {
  const hero = game.hero.name;
  if (game.phase === "won") return toned("good", `Victory: ${hero} has finished the adventure.`);
  if (!isOver(game)) return { text: `${hero} is still on the way.` };
  const { opponent, challenge } = game.adventure.encounters[game.encounter] as Encounter;
  if (game.stage === "battle") return toned("bad", `Defeat: ${hero} fell in battle with ${opponent.name}.`);
  return toned(
    "bad",
    `Defeat: ${hero} ${game.hero.hp > 0 ? "could not pass" : "was killed by"} ${challenge.name}.`,
  );
}

export function summaryLines(game: Game, seed: bigint): Line[] {
  return linesOf(
    "",
    toned("heading", "Summary"),
    ...characterSheet(game.hero),
    `Encounters finished: ${game.encounter} of ${game.adventure.encounters.length}`,
    `Seed: ${seed}`,
    outcome(game),
  );
}
