// What prose and labels show in braces. The parser spells each name there as it was declared.
import { localNames } from "./locals.ts";
import type { Story } from "./story.ts";

/** The text with what is in braces replaced, wherever `fill` gives something for it. */
export const withBracesFilled = (text: string, fill: (name: string) => string | undefined): string =>
  text.replace(/\{([^{}]+)\}/g, (whole, name: string) => fill(name) ?? whole);

const knownNames = new WeakMap<Story, Set<string>>();

/** Whether a name in braces shows a value: of a stat, a pack or its item, or what is taken or let. */
export function isShowable(name: string, story: Story): boolean {
  const { stats, packs } = story.own;
  const names =
    knownNames.get(story) ??
    new Set([
      ...stats.map((stat) => stat.name),
      ...packs.flatMap((pack) => [pack.name, ...pack.items]),
      ...localNames(story),
    ]);
  knownNames.set(story, names);
  return names.has(name);
}

export const bracedIn = (text: string): string[] =>
  text.includes("{") ? Array.from(text.matchAll(/\{([^{}]+)\}/g), ([, name]) => name as string) : [];

/** In order, and as often as they stand there. */
export const namesShownIn = (text: string, story: Story): string[] =>
  bracedIn(text).filter((name) => isShowable(name, story));

/** The scene that braces refer to, as in {-> Cave}. */
export function sceneReferredTo(braced: string, { scenes }: Story): number | undefined {
  const scene = braced.startsWith("-> ") ? scenes.findIndex(({ name }) => name === braced.slice(3)) : -1;
  return scene < 0 ? undefined : scene;
}
