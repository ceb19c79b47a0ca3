// The faults of a story's loops, conditions and stats.

import type { Expression, Scene } from "@pelikone/adventure-parser/story";
import type { StorySurvey, SureCondition, Witness } from "@pelikone/combat-engine/story";
import {
  allIn,
  allParts,
  allSteps,
  bracedIn,
  expressionText,
  isExit,
  lackedItem,
  optionAt,
  partsOf,
} from "@pelikone/story-model";
import type { StoryFile } from "../../game-file.ts";
import type { Warn } from "./warn.ts";

const CHOICES_SHOWN = 12;

function choicesText({ story }: StoryFile, way: Witness["way"]): string {
  const labels = way.map(({ scene, option }) => `"${optionAt(story, scene, option)?.label}"`);
  const skipped = labels.length - CHOICES_SHOWN;
  if (skipped > 1) labels.splice(CHOICES_SHOWN / 2, skipped, `${skipped} more`);
  return labels.join(", ");
}

const wayText = (file: StoryFile, { way }: Witness): string =>
  way.length > 0
    ? `a way there, if the dice allow: ${choicesText(file, way)}`
    : "play can come there with no choice made";

function conditionOf(
  { story }: StoryFile,
  { scene, step, option, index = 0 }: SureCondition,
): Expression | undefined {
  if (scene === "anytime") return story.own.anytime[option as number]?.conditions[index];
  if (option !== undefined) return optionAt(story, scene, option)?.conditions[index];
  const at = story.scenes[scene]?.steps[step];
  return at && "condition" in at ? (at.condition ?? undefined) : undefined;
}

function sureWarnings(file: StoryFile, survey: StorySurvey, gained: Set<string>, warn: Warn): void {
  for (const sure of survey.sure) {
    const condition = conditionOf(file, sure);
    if (!condition) continue;
    // A choice that an item closes has a warning of its own, and so has an item that is never gained.
    if (sure.option !== undefined && (condition.type === "item" || lackedItem(condition))) continue;
    // Whether an exit is given differs from call to call, and there may be only one yet.
    const isOfExit = (part: Expression): boolean =>
      part.type === "local" && file.story.scenes.some((scene) => isExit(scene) && scene.name === part.name);
    if (partsOf(condition).some(isOfExit)) continue;
    if (partsOf(condition).some((part) => part.type === "item" && !gained.has(part.name))) continue;
    warn(
      sure.value ? "always-true" : "never-true",
      file.locate(condition),
      `the condition "${expressionText(condition, file.story)}" is ${sure.value ? "always" : "never"} true here`,
      "check its numbers against what a player can have by then, or delete it",
    );
  }
}

function unreadStats({ story, locate }: StoryFile, warn: Warn): void {
  const stats = story.own.stats;
  const steps = allSteps(story);
  const read = new Set([
    ...allParts(story).flatMap((part) => (part.type === "stat" || part.type === "initial" ? part.name : [])),
    ...allIn(steps, "effects").flatMap((effect) => (effect.type === "pay" ? effect.stat : [])),
    ...[...story.introduction, ...allIn(steps, "prose")].flatMap((text) => bracedIn(text)),
  ]);
  for (const stat of stats)
    if (!read.has(stat.name) && stat.at.length === 0)
      warn(
        "stat-never-read",
        locate(stat),
        `nothing reads the stat "${stat.name}"`,
        `use it in a condition or a price, or show it with {${stat.name}}`,
      );
}

export function ruleWarnings(file: StoryFile, survey: StorySurvey, gained: Set<string>, warn: Warn): void {
  const { story, locate } = file;
  const sceneOf = ({ scene }: Witness): Scene => story.scenes[scene] as Scene;
  for (const witness of survey.stuck)
    warn(
      "stuck",
      locate(sceneOf(witness).steps[witness.step] ?? sceneOf(witness)),
      `a player can be stuck in "${sceneOf(witness).name}", with no choice open`,
      `add a choice that is always open; ${wayText(file, witness)}`,
    );
  for (const witness of survey.endless)
    warn(
      "endless",
      locate(sceneOf(witness)),
      `a game can come to "${sceneOf(witness).name}" with no way left to any end, and go round for ever`,
      `give the loop a way out; ${wayText(file, witness)}`,
    );
  for (const loop of survey.freeLoops)
    warn(
      "free-loop",
      locate(sceneOf(loop)),
      `the loop through "${sceneOf(loop).name}" gives ${loop.stat} for nothing, without limit${loop.round.length > 0 ? `: ${choicesText(file, loop.round)}` : ""}`,
      `add once, a price or a max; ${wayText(file, loop)}`,
    );
  sureWarnings(file, survey, gained, warn);
  unreadStats(file, warn);
}
