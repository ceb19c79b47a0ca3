// Takes a game in progress over to a new edition of its story, by playing the same choices there with the same dice.

import type { Story, StoryChoice, StoryEvent, StoryGame } from "@pelikone/combat-engine/story";
import { calledScenes, optionAt } from "@pelikone/story-model";
import type { StoryFile } from "../game-file.ts";
import { GameSession } from "../session.ts";
import type { Session } from "../session-types.ts";
import { startSession } from "../start-session.ts";
import { choiceBehind, isRemark } from "./events.ts";

const isDeed = (event: StoryEvent): boolean => event.type !== "prose" && !isRemark(event);
/** The fields that only say more of what the others hold. */
const REMARKS = ["option", "values", "stats", "total", "comparison", "isCapped", "max"];

const deedsOf = (session: Session): StoryEvent[] =>
  Array.from((session as GameSession<StoryGame, StoryEvent>).events()).filter(isDeed);

/** A scene may have been renamed or moved, but not both. */
function isSame(old: StoryEvent, before: Story, fresh: StoryEvent, after: Story): boolean {
  const isSameScene =
    old.scene === fresh.scene || before.scenes[old.scene]?.name === after.scenes[fresh.scene]?.name;
  const factsOf = ({ scene: _, step: __, ...rest }: StoryEvent): string =>
    JSON.stringify(rest, (key, value) =>
      REMARKS.includes(key)
        ? undefined
        : value?.constructor === Object
          ? Object.fromEntries(Object.entries(value).sort())
          : value,
    );
  return isSameScene && factsOf(old) === factsOf(fresh);
}

/** A choice is found again by its label, since others may have been put before it. */
function movedChoice(
  choice: StoryChoice,
  event: StoryEvent,
  before: Story,
  session: Session,
): StoryChoice | undefined {
  const open = session.menu()?.entries.filter(({ refusal }) => !refusal) ?? [];
  const label = choice.type === "choose" ? optionAt(before, event.scene, choice.index)?.label : undefined;
  const same = open.find(({ choices }) => JSON.stringify(choices[0]) === JSON.stringify(choice));
  const entry =
    label === undefined || same?.label === label ? same : (open.find((each) => each.label === label) ?? same);
  return entry?.choices[0] as StoryChoice | undefined;
}

/** The same game in another edition of its story; undefined unless all that has happened but the prose happens there too. */
export function carryOver(old: Session, file: StoryFile): Session | undefined {
  if (!(old instanceof GameSession) || !("story" in old.game)) return undefined;
  const { story, own } = old.game as StoryGame;
  const deeds = deedsOf(old);
  const scene = deeds[0]?.scene ?? 0;
  if (!file.story.scenes[scene] || calledScenes(file.story).has(scene) || Object.keys(own.fixed).length > 0)
    return undefined;
  const session = startSession(file, { id: old.id, seed: old.seed, scene });
  session.hints = old.hints;
  const unread = (): StoryEvent[] =>
    (session as GameSession<StoryGame, StoryEvent>).takeUnread().filter(isDeed);
  for (let done = 0; ; ) {
    for (const event of unread()) {
      const earlier = deeds[done++];
      if (!earlier || !isSame(earlier, story, event, file.story)) return undefined;
    }
    const next = deeds[done];
    if (!next) return session.game.phase === old.game.phase ? session : undefined;
    const behind = choiceBehind(next);
    const choice = behind && movedChoice(behind, next, story, session);
    if (!choice) return undefined;
    session.play(choice);
  }
}
