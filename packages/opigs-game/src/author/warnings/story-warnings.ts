// What no play of a story can do. Each warning is proved, not guessed.

import type { Place } from "@pelikone/adventure-parser";
import type { Option, Scene, Step } from "@pelikone/adventure-parser/story";
import { type Reach, surveyStory } from "@pelikone/combat-engine/story";
import { isExit, optionsOf, pricesOf } from "@pelikone/story-model";
import type { Problem, StoryFile } from "../../game-file.ts";
import { newGameOf } from "../../story/start.ts";
import { itemWarnings } from "./item-warnings.ts";
import { ruleWarnings } from "./rule-warnings.ts";
import type { Warn } from "./warn.ts";

function choiceWarnings(
  file: StoryFile,
  options: Option[],
  { taken, mostCash }: Pick<Reach, "taken" | "mostCash">,
  gained: Set<string>,
  warn: Warn,
): void {
  for (const [index, option] of options.entries()) {
    if (taken[index]) continue;
    const price =
      pricesOf(file.story, option).find(({ stat }) => stat === "cash" && file.story.heroes.length > 0)
        ?.amount ?? 0;
    if (price > mostCash) {
      const message = `nobody can pay ${price} for "${option.label}": the most that a hero has here is ${mostCash}`;
      warn(
        "price-too-high",
        file.locate(option, "costs") ?? file.locate(option),
        message,
        "lower the price, or give more cash earlier",
      );
    } else if (option.conditions.every((each) => each.type !== "item" || gained.has(each.name))) {
      warn(
        "unreachable-choice",
        file.locate(option),
        `no play can take the choice "${option.label}"`,
        `no ${file.story.heroes.length > 0 ? "hero" : "player"} comes here with all that it asks for`,
      );
    }
  }
}

const isEnding = (step: Step | undefined): boolean => step?.type === "win" || step?.type === "lose";

/** The last step that is reached, if no play goes on from it though the scene does. */
function deadEndOf({ steps }: Scene, { steps: count }: Reach): Step | undefined {
  const stop = steps[count - 1];
  // Where blocks are concerned, the fault is a condition's, which has a warning of its own.
  const hasBlocks = steps.some(({ type }) => type === "block");
  return stop === steps.at(-1) || hasBlocks ? undefined : stop;
}

function warnOfDeadEnd({ locate, story }: StoryFile, scene: Scene, stop: Step, warn: Warn): void {
  const hint =
    stop.type === "challenge"
      ? "no roll reaches its level; lower it"
      : stop.type === "damage"
        ? "it kills every hero"
        : `every ${story.heroes.length > 0 ? "hero" : "player"} leaves the scene here`;
  const code = stop.type === "challenge" ? "impassable" : "unreachable-step";
  warn(code, locate(stop), `no play gets past this step, to the end of "${scene.name}"`, hint);
}

export function storyWarnings(file: StoryFile): Problem[] {
  const { story, locate } = file;
  const survey = surveyStory(newGameOf(file));
  const warnings: Problem[] = [];
  const warn: Warn = (code, place, message, hint) =>
    warnings.push({ severity: "warning", code, message, hint, ...(place as Place) });
  const first = locate(story.scenes[0] as Scene);
  if (!survey) {
    warn(
      "not-surveyed",
      first,
      "the story is too large to look for what no play can do",
      "split it, or use fewer calls",
    );
    return warnings;
  }
  const gained = itemWarnings(file, survey, warn);
  for (const [index, scene] of story.scenes.entries()) {
    const here = survey.scenes[index] as Reach;
    const stop = deadEndOf(scene, here);
    if (isExit(scene)) continue;
    if (here.steps === 0) {
      const kind = isEnding(scene.steps.at(-1)) ? "ending" : "scene";
      warn(
        `unreachable-${kind}`,
        locate(scene),
        `no play reaches the ${kind} "${scene.name}"`,
        "lead to it from a scene that is reached, or delete it",
      );
    } else if (stop) warnOfDeadEnd(file, scene, stop, warn);
    else if (here.steps === scene.steps.length)
      choiceWarnings(file, optionsOf(story, index), here, gained, warn);
  }
  choiceWarnings(
    file,
    story.own.anytime,
    { taken: survey.anytime, mostCash: Number.POSITIVE_INFINITY },
    gained,
    warn,
  );
  ruleWarnings(file, survey, gained, warn);
  const canWin = story.scenes.some(({ steps }, scene) =>
    steps.some(({ type }, step) => type === "win" && survey.reached[scene]?.[step]),
  );
  if (!canWin)
    warn(
      "cannot-be-won",
      first,
      "the story cannot be won: no play reaches a @win",
      "mend the other warnings first",
    );
  return warnings;
}
