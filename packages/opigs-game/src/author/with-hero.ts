import { type Character, parseAdventure } from "@pelikone/adventure-parser";
import { nameKey, parseStory, type StoryHero } from "@pelikone/adventure-parser/story";
import { itemsAsked } from "@pelikone/story-model";
import type { GameFile } from "../game-file.ts";
import { type Failure, failure } from "../json.ts";

function asStoryHero({ name, beef, brains, hammer, coruba, maxHp, cash, weapon }: Character): StoryHero {
  return { name, hp: maxHp, beef, brains, hammer, coruba, cash, potions: 0, weapon: weapon.type, items: [] };
}

function heroesOf(given: GameFile | string, file: GameFile): (Character | StoryHero)[] | Failure {
  if (typeof given !== "string") return given.kind === "story" ? given.story.heroes : [given.adventure.hero];
  const own = file.kind === "story" ? file.story.heroes : [file.adventure.hero];
  const wanted = nameKey(given.trim());
  const named =
    own.find(({ name }) => nameKey(name) === wanted) ??
    own.find(({ name }) => nameKey(name).includes(wanted));
  if (named) return [named];
  if (!given.includes(":"))
    return failure(
      "bad-hero",
      `there is no such hero or file; the heroes here are ${own.map(({ name }) => name).join(", ")}`,
    );
  const isCharacter = given.split(":").length > 4;
  const parsed = isCharacter
    ? parseAdventure(`${given}\n0`)
    : parseStory(`# T\n@hero ${given.replace(/^\s*@hero/i, "")}\n## S\n@win`);
  if (!parsed.ok) return failure("bad-hero", `${parsed.errors[0]?.message}; ${parsed.errors[0]?.hint}`);
  return "story" in parsed ? parsed.story.heroes : [parsed.adventure.hero];
}

/**
 * The file with another hero: one of its own by name, a hero's line in either format, or the heroes of another file. A
 * story's hero in an adventure keeps the adventure's hit dice.
 */
export function withHero(file: GameFile, hero: GameFile | string): { ok: true; file: GameFile } | Failure {
  if (file.kind === "story" && file.story.heroes.length === 0)
    return failure("bad-hero", "this story has stats of its own, and no hero");
  const heroes = heroesOf(hero, file);
  if (!Array.isArray(heroes)) return heroes;
  if (heroes.length === 0) return failure("bad-hero", "that story has no hero to take");
  if (file.kind === "story") {
    const asked = itemsAsked(file.story);
    const spelled = (item: string): string => asked.find((each) => nameKey(each) === nameKey(item)) ?? item;
    const cast = heroes.map((each) =>
      "hitDice" in each ? asStoryHero(each) : { ...each, items: each.items.map(spelled) },
    );
    return { ok: true, file: { ...file, story: { ...file.story, heroes: cast } } };
  }
  const first = heroes[0] as Character | StoryHero;
  const { hitDice } = file.adventure.hero;
  const character =
    "hitDice" in first
      ? first
      : {
          ...first,
          maxHp: first.hp,
          hitDice,
          level: 1,
          xp: 0,
          weapon: { type: first.weapon, description: "" },
        };
  return { ok: true, file: { ...file, adventure: { ...file.adventure, hero: character } } };
}
