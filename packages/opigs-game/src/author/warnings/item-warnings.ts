import type { Place } from "@pelikone/adventure-parser";
import type { Option } from "@pelikone/adventure-parser/story";
import type { StorySurvey } from "@pelikone/combat-engine/story";
import { allIn, allParts, itemsAsked, optionsOf } from "@pelikone/story-model";
import type { StoryFile } from "../../game-file.ts";
import type { Warn } from "./warn.ts";

type Mention = [item: string, place: Place | undefined];

/** Gives the items that some play may gain. */
export function itemWarnings({ story, locate }: StoryFile, survey: StorySurvey, warn: Warn): Set<string> {
  const gained = new Set<string>();
  const written = new Map<string, Place | undefined>();
  const give = ([item, place]: Mention, isReached: boolean | undefined): void => {
    if (isReached) gained.add(item);
    if (!written.has(item)) written.set(item, place);
  };
  const giveBy = (options: Option[], taken: boolean[]): void => {
    for (const [index, { effects }] of options.entries())
      for (const effect of effects)
        if (effect.type === "gain") give([effect.item, locate(effect)], taken[index]);
  };
  for (const hero of story.heroes)
    for (const item of hero.items) give([item, locate(hero, `item ${item}`)], true);
  giveBy(story.own.anytime, survey.anytime);
  for (const [scene, { steps }] of story.scenes.entries()) {
    for (const [index, step] of steps.entries())
      for (const effect of step.type === "choices" ? [] : allIn([step], "effects"))
        if (effect.type === "gain")
          give(
            [
              effect.item,
              locate(step, `item ${effect.item}`) ?? locate(step, `codeword ${effect.item}`) ?? locate(step),
            ],
            survey.reached[scene]?.[index],
          );
    giveBy(optionsOf(story, scene), survey.scenes[scene]?.taken ?? []);
  }
  const asked = allParts(story).flatMap((part): Mention[] =>
    part.type === "item" ? [[part.name, locate(part)]] : [],
  );
  for (const [item, place] of asked) {
    const hint = written.has(item)
      ? "no play reaches the step that gives it"
      : `give it somewhere with @gain item ${item}, or check its spelling`;
    if (!gained.has(item))
      warn("item-never-gained", place, `the item "${item}" is asked for, but never gained`, hint);
  }
  // What is in a pack at least fills a place.
  const used = new Set([...itemsAsked(story), ...story.own.packs.flatMap(({ items }) => items)]);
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
