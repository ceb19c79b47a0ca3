import { type Encounter, type Game, isOver } from "@pelikone/combat-engine";
import { type Line, linesOf, toned } from "../words.ts";
import { characterSheet } from "./sheets.ts";

export function adventureStanding(game: Game): string {
  const { name, hp, maxHp } = game.hero;
  const { encounters } = game.adventure;
  if (game.phase === "won") return `${name} has finished the adventure.`;
  if (!isOver(game)) return `Encounter ${game.encounter + 1} of ${encounters.length}: ${hp}/${maxHp} hp`;
  const { opponent, challenge } = encounters[game.encounter] as Encounter;
  if (game.stage === "battle") return `${name} fell in battle with ${opponent.name}.`;
  return `${name} ${hp > 0 ? "could not pass" : "was killed by"} ${challenge.name}.`;
}

function outcome(game: Game): Line {
  if (!isOver(game)) return { text: `${game.hero.name} is still on the way.` };
  const text = adventureStanding(game);
  return game.phase === "won" ? toned("good", `Victory: ${text}`) : toned("bad", `Defeat: ${text}`);
}

export function summaryLines(game: Game, seed: bigint): Line[] {
  return linesOf(
    "",
    toned("heading", "Summary"),
    ...characterSheet({ ...game.hero, hp: Math.max(0, game.hero.hp) }),
    `Encounters finished: ${game.encounter} of ${game.adventure.encounters.length}`,
    `Seed: ${seed}`,
    outcome(game),
  );
}
