// How scenes lead to each other.
import { allIn } from "./contents.ts";
import type { Story } from "./story.ts";

export function reachedFrom(
  firsts: Iterable<number>,
  next: (scene: number) => readonly number[],
): Set<number> {
  const reached = new Set(firsts);
  for (const scene of reached) for (const to of next(scene)) reached.add(to);
  return reached;
}

/** The scenes that lead to a `@return`. They can be played only in a call, and entering any other ends every call. */
export function calledScenes({ scenes }: Pick<Story, "scenes">): Set<number> {
  const returning = scenes.flatMap(({ steps }, index) =>
    steps.some(({ type }) => type === "return") ? index : [],
  );
  if (returning.length === 0) return new Set();
  const sources = scenes.map((): number[] => []);
  for (const [from, { steps }] of scenes.entries())
    for (const to of allIn(steps, "targets")) sources[to]?.push(from);
  return reachedFrom(returning, (scene) => sources[scene] ?? []);
}
