import { parseStory } from "@pelikone/adventure-parser/story";
import {
  advanceStory,
  checkStoryGame,
  type StoryChoice,
  type StoryEvent,
  type StoryGame,
  startStory,
  stopAsEndless,
} from "@pelikone/combat-engine/story";
import { failure } from "../json.ts";
import type { Rulebook } from "../rulebook.ts";
import { damagedState } from "../save.ts";
import { linesOf, toned } from "../words.ts";
import { fitsStory, storyEventSchema } from "./events.ts";
import { storyMenu } from "./menus.ts";
import { storyNarrator } from "./narrator.ts";
import { storyStanding, storySummary } from "./outcome.ts";
import { proseLine } from "./own-narration.ts";
import { sheetLines, storySheet } from "./sheets.ts";
import { wordingOf } from "./wording/index.ts";

export const STORIES: Rulebook<StoryGame, StoryEvent> = {
  format: "opigs-story-save",
  version: 2,
  copy: (game) => ({ ...game, hero: { ...game.hero }, battle: game.battle && { ...game.battle } }),
  advance: (game, choice, dice, emit) => advanceStory(game, choice as StoryChoice, dice, emit),
  menu: storyMenu,
  narrator: storyNarrator,
  opening: (game) =>
    linesOf(
      toned("heading", game.story.title),
      ...game.story.introduction.flatMap((text) => ["", proseLine(text, game)]),
      "",
    ),
  wording: ({ story }) => wordingOf(story),
  sheetLines,
  sheet: storySheet,
  hero: ({ hero }) => ({ ...hero, items: [...hero.items] }),
  standing: storyStanding,
  summary: storySummary,
  restart: ({ story, rules, own, scene }, first) =>
    startStory(story, rules, first?.scene ?? scene, own?.fixed),
  foregone: ({ story }) => (story.heroes.length > 1 ? undefined : { type: "hero", index: 0 }),
  stopEndless: (game) => game.own && stopAsEndless(game),
  automatic: () => [],
  eventSchema: storyEventSchema,
  restore({ story, rules, state, version }) {
    if (typeof story !== "string") return failure("damaged", "story is missing or wrong");
    // The steps of a save are counted as its story was read when it was made.
    const parsed = parseStory(story, { format: version === 1 ? 1 : 2 });
    if (!parsed.ok)
      return failure(
        "damaged",
        `in line ${parsed.errors[0]?.line} of its story, ${parsed.errors[0]?.message}`,
      );
    const checked = checkStoryGame(parsed.story, { ...(state as object), rules });
    return checked.ok ? { ...checked, content: { version, story } } : damagedState(checked.errors);
  },
  fits: fitsStory,
};
