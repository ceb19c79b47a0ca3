// What no play of a story can do. Each warning is proved, not guessed.
import type { Place } from "@pelikone/adventure-parser";
import type { Option, Scene } from "@pelikone/adventure-parser/story";
import { type Reach, reachOf, startStory } from "@pelikone/combat-engine/story";
import type { Problem, StoryFile } from "../game-file.ts";

type Warn = (code: string, place: Place | undefined, message: string, hint: string) => void;

function itemWarnings({ story, locate }: StoryFile, reach: Reach[], warn: Warn): Set<string> {
  const [gained, written, used] = [
    new Set<string>(),
    new Map<string, Place | undefined>(),
    new Set<string>(),
  ];
  const needed: [string, Place | undefined][] = [];
  const give = (owner: Parameters<typeof locate>[0] & { items: string[] }, isReached: boolean): void => {
    for (const item of owner.items) {
      if (isReached) gained.add(item);
      if (!written.has(item)) written.set(item, locate(owner, `item ${item}`));
    }
  };
  for (const hero of story.heroes) give(hero, true);
  for (const [scene, { steps }] of story.scenes.entries()) {
    for (const [index, step] of steps.entries()) {
      if (step.type === "gain") give(step, index < (reach[scene] as Reach).steps);
      if (step.type === "if") needed.push([step.item, locate(step)]);
      for (const option of step.type === "choices" ? step.options : [])
        for (const key of ["needs", "without"] as const)
          for (const item of option[key]) needed.push([item, locate(option, `${key} ${item}`)]);
    }
  }
  for (const [item, place] of needed) {
    used.add(item);
    const hint = written.has(item)
      ? "no play reaches the step that gives it"
      : `give it somewhere with @gain item ${item}, or check its spelling`;
    if (!gained.has(item))
      warn("item-never-gained", place, `the item "${item}" is asked for, but never gained`, hint);
  }
  for (const [item, place] of written)
    if (!used.has(item))
      warn(
        "item-never-used",
        place,
        `the item "${item}" is never used`,
        `ask for it with (needs ${item}) or @if ${item} -> Scene`,
      );
  return gained;
}

function choiceWarnings(
  file: StoryFile,
  options: Option[],
  { taken, mostCash }: Reach,
  gained: Set<string>,
  warn: Warn,
): void {
  for (const [index, option] of options.entries()) {
    if (taken[index]) continue;
    if (option.costs > mostCash) {
      const message = `nobody can pay ${option.costs} for "${option.label}": the most that a hero has here is ${mostCash}`;
      warn(
        "price-too-high",
        file.locate(option, "costs"),
        message,
        "lower the price, or give more cash earlier",
      );
    } else if (option.needs.every((item) => gained.has(item))) {
      warn(
        "unreachable-choice",
        file.locate(option),
        `no play can take the choice "${option.label}"`,
        "no hero comes here with all that it asks for",
      );
    }
  }
}

export function storyWarnings(file: StoryFile): Problem[] {
  const { story, settings, locate } = file;
  const reach = reachOf(startStory(story, settings));
  const warnings: Problem[] = [];
  const warn: Warn = (code, place, message, hint) =>
    warnings.push({ severity: "warning", code, message, hint, ...(place as Place) });
  const gained = itemWarnings(file, reach, warn);
  let canWin = false;
  for (const [index, scene] of story.scenes.entries()) {
    const [here, last] = [reach[index] as Reach, scene.steps.at(-1)];
    const stop = scene.steps[here.steps - 1];
    if (!stop) {
      const kind = last?.type === "win" || last?.type === "lose" ? "ending" : "scene";
      warn(
        `unreachable-${kind}`,
        locate(scene),
        `no play reaches the ${kind} "${scene.name}"`,
        "lead to it from a scene that is reached, or delete it",
      );
    } else if (stop !== last) {
      const hint =
        stop.type === "challenge"
          ? "no roll reaches its level; lower it"
          : stop.type === "damage"
            ? "it kills every hero"
            : "every hero leaves the scene here";
      warn(
        stop.type === "challenge" ? "impassable" : "unreachable-step",
        locate(stop),
        `no play gets past this step, to the end of "${scene.name}"`,
        hint,
      );
    } else if (last.type === "choices") choiceWarnings(file, last.options, here, gained, warn);
    else canWin ||= last.type === "win";
  }
  if (!canWin)
    warn(
      "cannot-be-won",
      locate(story.scenes[0] as Scene),
      "the story cannot be won: no play reaches a @win",
      "mend the other warnings first",
    );
  return warnings;
}
