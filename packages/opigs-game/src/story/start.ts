// What can be asked of a story beside its file: another first scene, fixed starting values, and a goal.
import { nameKey } from "@pelikone/adventure-parser/story";
import { objectionTo, type Stat, type StoryGame, startStory } from "@pelikone/combat-engine/story";
import { allSteps, type StepOf } from "@pelikone/story-model";
import type { GameFile, StoryFile } from "../game-file.ts";
import { type Failure, failure } from "../json.ts";

const MOST_LISTED = 12;

export const newGameOf = ({ story, settings, fixed }: StoryFile, scene = 0): StoryGame =>
  startStory(story, settings, scene, fixed);

/** The index of the scene that has this name, in any letter case and spacing. */
export function findScene({ story }: Pick<StoryFile, "story">, name: string): number | undefined {
  const keys = [
    (text: string): string => text.replace(/\s+/g, " ").toLowerCase(),
    nameKey,
    (text: string): string => nameKey(text).replaceAll(" ", ""),
  ];
  return keys
    .map((keyOf) => story.scenes.findIndex((scene) => keyOf(scene.name) === keyOf(name.trim())))
    .find((index) => index >= 0);
}

/** A story's `@choose` steps. */
export const buildsOf = ({ story }: StoryFile): StepOf<"choose">[] =>
  allSteps(story).filter((step) => step.type === "choose");

/** A stat, or an item of a build, which is 0 or 1. */
export function findStat(
  file: GameFile,
  name: string,
): { ok: true; stat: Pick<Stat, "name" | "min" | "max"> } | Failure {
  const items =
    file.kind === "story"
      ? buildsOf(file).flatMap((build) => build.items.map((item) => ({ name: item, min: 0, max: 1 })))
      : [];
  const stats = [...(file.kind === "story" ? file.story.own.stats : []), ...items];
  const stat = stats.find((each) => nameKey(each.name) === nameKey(name.trim()));
  if (stat) return { ok: true, stat };
  const known = stats.slice(0, MOST_LISTED).map((each) => each.name);
  return failure(
    "bad-stat",
    `there is no stat ${JSON.stringify(name.trim())}; ${known.length > 0 ? `this story has ${known.join(", ")}` : "this file declares none"}`,
  );
}

/** The story with some stats' starting values fixed, by their names in any letter case. */
export function withStats(
  file: GameFile,
  values: Readonly<Record<string, number>>,
): { ok: true; file: GameFile } | Failure {
  let next = file;
  for (const [given, value] of Object.entries(values)) {
    const found = findStat(file, given);
    if (!found.ok) return found;
    const { fixed } = next as StoryFile;
    const { name, min, max } = found.stat;
    if (!Number.isInteger(value) || value < min || value > max)
      return failure("bad-stat", `${name} is a whole number from ${min} to ${max}, not ${value}`);
    next = { ...(next as StoryFile), fixed: { ...fixed, [name]: value } };
  }
  const objection = next.kind === "story" ? objectionTo(next.fixed ?? {}, next.story) : undefined;
  return objection ? failure("bad-stat", objection) : { ok: true, file: next };
}

/** The story with reaching this scene as its only win, for the odds and all that is built on them. Play is not changed. */
export function withGoal(file: GameFile, scene: string): { ok: true; file: StoryFile } | Failure {
  if (file.kind !== "story") return failure("bad-scene", "an adventure has no scenes");
  const goal = findScene(file, scene);
  return goal === undefined
    ? failure("bad-scene", `there is no scene ${JSON.stringify(scene)}`)
    : { ok: true, file: { ...file, goal } };
}
