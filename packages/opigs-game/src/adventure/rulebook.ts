import { checkAdventure } from "@pelikone/adventure-parser";
import {
  advance,
  type Choice,
  checkGame,
  choicesOf,
  type Game,
  type GameEvent,
  startGame,
} from "@pelikone/combat-engine";
import { failure } from "../json.ts";
import { isSameChoice, menuLines } from "../menu.ts";
import type { HeroSheet, Rulebook } from "../rulebook.ts";
import { damagedState } from "../save.ts";
import { ENGLISH } from "../story/wording/english.ts";
import { linesOf } from "../words.ts";
import { adventureEventSchema } from "./events.ts";
import { adventureMenu, campLines } from "./menus.ts";
import { adventureNarrator } from "./narrator.ts";
import { characterSheet } from "./sheets.ts";
import { adventureStanding, summaryLines } from "./summary.ts";

function heroOf({ hero: { hitDice: _, weapon, ...hero } }: Game): HeroSheet {
  return { ...hero, weapon: weapon.type, potions: 0, items: [] };
}

export const ADVENTURES: Rulebook<Game, GameEvent> = {
  format: "opigs-save",
  version: 1,
  copy: (game) => ({ ...game, hero: { ...game.hero } }),
  advance: (game, choice, dice, emit) => advance(game, choice as Choice, dice, emit),
  choices: choicesOf,
  menu: adventureMenu,
  narrator: adventureNarrator,
  opening: (game) => characterSheet(game.adventure.hero),
  wording: () => ENGLISH,
  sheetLines: (game) => characterSheet(game.hero),
  sheet: (game) => ({ hero: heroOf(game), stats: [], items: [] }),
  hero: heroOf,
  standing: adventureStanding,
  restart: ({ adventure, rules }) => startGame(adventure, rules),
  foregone: () => undefined,
  stopEndless: () => {},
  summary: summaryLines,
  // Of the menus it shows only the attributes, which belong to the advancement dialogue.
  automatic(game, choice, isNew) {
    if (game.phase !== "attribute") return game.phase === "camp" && isNew ? campLines(game) : [];
    const menu = adventureMenu(game, false);
    const number = menu.entries.findIndex(({ choices }) =>
      choices.some((each) => isSameChoice(each, choice)),
    );
    return linesOf(...menuLines(menu, { notes: false }), menu.prompt + number);
  },
  eventSchema: adventureEventSchema,
  restore({ adventure, rules, state }) {
    const quest = checkAdventure(adventure);
    if (!quest.ok) return failure("damaged", `in its adventure, ${quest.errors[0]?.message}`);
    const checked = checkGame({ ...(state as object), adventure: quest.adventure, rules });
    return checked.ok
      ? { ...checked, content: { adventure: quest.adventure } }
      : damagedState(checked.errors);
  },
  fits: (game, event) => event.encounter < game.adventure.encounters.length,
};
