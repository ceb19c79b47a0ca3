import {
  advanceStory,
  type StoryChoice,
  type StoryEvent,
  type StoryGame,
  startStory,
  stopAsEndless,
  storyChoices,
} from "@pelikone/combat-engine/story";
import { namesShownIn } from "@pelikone/story-model";
import type { Rulebook } from "../rulebook.ts";
import { linesOf, toned } from "../words.ts";
import { choiceBehind, fitsStory, isRemark, storyEventSchema } from "./events.ts";
import { storyMenu } from "./menus.ts";
import { storyNarrator } from "./narrator.ts";
import { storyStanding, storySummary } from "./outcome.ts";
import { proseLine } from "./own-narration.ts";
import { restoreStory, STORY_SAVE_VERSION } from "./restore.ts";
import { sheetLines, storySheet } from "./sheets.ts";
import { wordingOf } from "./wording/index.ts";

const startsShownIn = (text: string, { story, own }: StoryGame): (number | undefined)[] =>
  namesShownIn(text, story).map(
    (name) => own.initial[story.own.stats.findIndex((stat) => stat.name === name)],
  );

export const STORIES: Rulebook<StoryGame, StoryEvent> = {
  format: "opigs-story-save",
  version: STORY_SAVE_VERSION,
  copy: (game) => ({ ...game, hero: { ...game.hero }, battle: game.battle && { ...game.battle } }),
  advance: (game, choice, dice, emit) => advanceStory(game, choice as StoryChoice, dice, emit),
  choices: storyChoices,
  menu: storyMenu,
  narrator: storyNarrator,
  opening: (game) =>
    linesOf(
      toned("heading", game.story.title),
      ...game.story.introduction.flatMap((text) => [
        "",
        proseLine(text, game.story, startsShownIn(text, game)),
      ]),
      "",
    ),
  wording: ({ story }) => wordingOf(story),
  sheetLines,
  sheet: storySheet,
  hero: ({ hero }) => ({ ...hero, items: [...hero.items] }),
  standing: storyStanding,
  summary: storySummary,
  restart: ({ story, rules, own, scene }, first) =>
    startStory(story, rules, first?.scene ?? scene, own.fixed),
  foregone: ({ story }) => (story.heroes.length > 1 ? undefined : { type: "hero", index: 0 }),
  choiceBehind,
  isRemark,
  stopEndless: stopAsEndless,
  automatic: () => [],
  eventSchema: storyEventSchema,
  restore: restoreStory,
  fits: fitsStory,
};
