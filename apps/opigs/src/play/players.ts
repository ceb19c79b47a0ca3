import { quote } from "@pelikone/cli-kit";
import type { Choice, Game } from "@pelikone/combat-engine";
import { characterSheet } from "../view/sheets.ts";
import {
  campLines,
  type Entry,
  type Hints,
  leadsTo,
  type Menu,
  menuLines,
  menuOf,
  promptOf,
  shopMenu,
} from "./menus.ts";
import { type Screen, typedPath } from "./screen.ts";

export type Leaving = "quit" | "input-ended";
export type Player = (game: Game) => Promise<Choice | Leaving>;

export interface Aids {
  hints: (game: Game) => Hints;
  /** Saves, and says how that went. */
  save: (path: string | undefined) => Promise<void>;
}

/** Asks until an entry is chosen. "save [FILE]" and "quit" work in every menu. */
async function pick(
  menu: Menu,
  hints: Hints,
  screen: Screen,
  aids: Aids,
): Promise<Entry["action"] | Leaving> {
  for (let lead = menu.lead; ; lead = menu.leadAgain) {
    screen.show([...lead, ...menuLines(menu, hints, screen.style)]);
    const answer = await screen.ask(promptOf(menu));
    if (answer === undefined) return "input-ended";
    const word = answer.toLowerCase();
    const entry = /^\+?\d+$/.test(word)
      ? menu.entries[Number(word)]
      : menu.entries.find((each) => each.word === word);
    if (entry?.action === "save" || /^save(\s|$)/.test(word)) {
      screen.show(["Saving"]);
      await aids.save(entry ? undefined : typedPath(answer.slice("save".length).trim()) || undefined);
    } else if (entry && !entry.refusal) {
      if (entry.acting) screen.show([entry.acting]);
      return entry.action;
    } else if (word === "quit" || word === "q") {
      screen.show(["Quitting"]);
      return "quit";
    } else {
      const help = `${quote(answer)} is not a choice. Type a number from 0 to ${menu.entries.length - 1}, "save" or "quit".`;
      screen.show([entry ? `You cannot choose that now: ${entry.refusal}.` : help]);
    }
  }
}

export function human(screen: Screen, aids: Aids): Player {
  return async (game) => {
    const hints = aids.hints(game);
    for (let inShop = false; ; ) {
      const action = await pick(inShop ? shopMenu(game) : menuOf(game, screen.style), hints, screen, aids);
      if (typeof action !== "string" || action === "quit" || action === "input-ended") return action;
      if (action === "show") screen.show(characterSheet(game.hero));
      inShop = action === "shop";
    }
  };
}

/** Plays by a policy. Of the menus it shows only the attributes, which belong to the advancement dialogue. */
export function automatic(screen: Screen, choose: (game: Game) => Choice): Player {
  let lastCamp = -1;
  return async (game) => {
    const choice = choose(game);
    if (game.phase === "attribute") {
      const menu = menuOf(game, screen.style);
      const answer = menu.entries.findIndex((entry) => leadsTo(entry, choice));
      screen.show([...menu.lead, ...menuLines(menu, [], screen.style), promptOf(menu) + answer]);
    } else if (game.phase === "camp" && game.encounter > lastCamp) {
      lastCamp = game.encounter;
      screen.show(campLines(game, screen.style));
    }
    await screen.pause(500);
    return choice;
  };
}
