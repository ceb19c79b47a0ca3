import type { Game } from "@pelikone/combat-engine";
import { choiceOdds } from "@pelikone/combat-engine/odds";
import type { Hints } from "./menus.ts";

/** Gives the hints for a game. Past the solver's budget it says so, and waits until half of the rest is played. */
export function hinter(tell: (message: string) => void): (game: Game) => Hints {
  let nextTry = 0;
  return (game) => {
    if (game.encounter < nextTry) return [];
    const solved = choiceOdds(game);
    if (solved.ok) return solved.choices;
    nextTry = Math.ceil((game.encounter + game.adventure.encounters.length) / 2);
    tell(`no hints for now: ${solved.message}`);
    return [];
  };
}
