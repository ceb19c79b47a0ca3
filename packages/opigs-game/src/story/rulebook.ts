import { parseStory } from "@pelikone/adventure-parser/story";
import {
  advanceStory,
  checkStoryGame,
  type StoryChoice,
  type StoryEvent,
  type StoryGame,
} from "@pelikone/combat-engine/story";
import { failure } from "../json.ts";
import type { Rulebook } from "../rulebook.ts";
import { damagedState } from "../save.ts";
import { type Line, linesOf, toned } from "../words.ts";
import { fitsStory, storyEventSchema } from "./events.ts";
import { stepAt, storyMenu } from "./menus.ts";
import { storyNarrator } from "./narrator.ts";
import { heroSheet } from "./sheets.ts";

function outcome(game: StoryGame): Line {
  const [hero, scene, step] = [game.hero.name, game.story.scenes[game.scene]?.name, stepAt(game, game)];
  if (game.phase === "won") return toned("good", `Victory: ${hero} has reached the ending "${scene}".`);
  if (game.phase !== "lost") return { text: `${hero} is still on the way.` };
  if (step?.type === "lose") return toned("bad", `Defeat: ${hero} has come to the ending "${scene}".`);
  if (step?.type === "fight") return toned("bad", `Defeat: ${hero} fell in battle with ${step.name}.`);
  if (step?.type !== "challenge") return toned("bad", `Defeat: ${hero} died in "${scene}".`);
  return toned(
    "bad",
    `Defeat: ${hero} ${game.hero.hp > 0 ? "could not pass" : "was killed by"} ${step.name}.`,
  );
}

export const STORIES: Rulebook<StoryGame, StoryEvent> = {
  format: "opigs-story-save",
  version: 2,
  copy: (game) => ({ ...game, hero: { ...game.hero }, battle: game.battle && { ...game.battle } }),
  advance: (game, choice, dice, emit) => advanceStory(game, choice as StoryChoice, dice, emit),
  menu: storyMenu,
  narrator: storyNarrator,
  opening: ({ story }) =>
    linesOf(
      toned("heading", story.title),
      ...story.introduction.flatMap((text) => ["", toned("prose", text)]),
      "",
    ),
  sheet: ({ hero, phase }) => (phase === "hero" ? linesOf("No hero has been picked yet.") : heroSheet(hero)),
  hero: ({ hero }) => ({ ...hero, items: [...hero.items] }),
  summary: (game, seed) =>
    linesOf("", toned("heading", "Summary"), ...heroSheet(game.hero), `Seed: ${seed}`, outcome(game)),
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
