// Reads the game of a story's save. All that an earlier version of the save needs is here.
import { nameKey, parseStory } from "@pelikone/adventure-parser/story";
import { checkStoryGame, type StoryGame, startStory } from "@pelikone/combat-engine/story";
import { calledScenes, itemsGiven, MOST_OF_HERO, type Story } from "@pelikone/story-model";
import { type Failure, failure } from "../json.ts";
import { damagedState } from "../save.ts";

export const STORY_SAVE_VERSION = 3;

type Restored = { ok: true; game: StoryGame; content: object } | Failure;

/**
 * Before version 3, only a story with rules of its own had their state, a hero's cash and xp had no limit, and a call stayed
 * open in a scene that could never return. There were no packs and nothing to let. The state is checked afterwards, so it may be anything here.
 */
function upgraded(state: Partial<StoryGame>, story: Story): object {
  const { hero, scene = 0, own = startStory(story).own } = state;
  const within = (amount: unknown): unknown =>
    typeof amount === "number" ? Math.min(amount, MOST_OF_HERO) : amount;
  const given = itemsGiven(story);
  const spelled = (item: unknown): unknown =>
    given.find((each) => each === item) ??
    given.find((each) => nameKey(each) === nameKey(String(item))) ??
    item;
  const called = calledScenes(story);
  const calls = Array.isArray(own?.calls) ? own.calls : [];
  const outermost = [...calls.map((call) => call?.scene), scene].findLastIndex((each) => !called.has(each));
  return {
    ...state,
    hero: {
      ...hero,
      cash: within(hero?.cash),
      xp: within(hero?.xp),
      items: Array.isArray(hero?.items) && hero.items.map(spelled),
    },
    own: { ...own, counts: {}, working: {}, calls: calls.slice(Math.max(0, outermost)) },
  };
}

function restoreAs({ story, rules, state, version }: Record<string, unknown>, storyFormat: 1 | 2): Restored {
  if (typeof story !== "string") return failure("damaged", "story is missing or wrong");
  const parsed = parseStory(story, { format: storyFormat, isStored: true });
  if (!parsed.ok)
    return failure("damaged", `in line ${parsed.errors[0]?.line} of its story, ${parsed.errors[0]?.message}`);
  const present = version === STORY_SAVE_VERSION ? Object(state) : upgraded(Object(state), parsed.story);
  const checked = checkStoryGame(parsed.story, { ...present, rules });
  if (!checked.ok) return damagedState(checked.errors);
  return {
    ...checked,
    content: { version: STORY_SAVE_VERSION, story, ...(storyFormat === 1 && { storyFormat }) },
  };
}

/** The steps of a save are counted as its story was read when the game began. Version 2 read it in either format. */
export function restoreStory(save: Record<string, unknown>): Restored {
  const first = restoreAs(save, save.version === 1 || save.storyFormat === 1 ? 1 : 2);
  const second = !first.ok && save.version === 2 ? restoreAs(save, 1) : first;
  return second.ok ? second : first;
}
