// How scenes lead to each other.
import { allIn } from "./contents.ts";
import type { Scene, Step, Story } from "./story.ts";

export function reachedFrom(
  firsts: Iterable<number>,
  next: (scene: number) => readonly number[],
): Set<number> {
  const reached = new Set(firsts);
  for (const scene of reached) for (const to of next(scene)) reached.add(to);
  return reached;
}

/** The scenes that lead to a `@return` or an exit. They can be played only in a call, and entering any other ends every call. */
export function calledScenes({ scenes }: Pick<Story, "scenes">): Set<number> {
  const returning = scenes.flatMap(({ steps }, index) =>
    steps.some(({ type }) => type === "return" || type === "exit") ? index : [],
  );
  if (returning.length === 0) return new Set();
  const sources = scenes.map((): number[] => []);
  for (const [from, { steps }] of scenes.entries())
    for (const to of allIn(steps, "targets")) sources[to]?.push(from);
  return reachedFrom(returning, (scene) => sources[scene] ?? []);
}

export const isExit = (scene: Scene | undefined): boolean => scene?.steps[0]?.type === "exit";

/** The `always` rules that a scene does not skip. */
export const rulesBefore = ({ own, scenes }: Story, scene: number): number[] =>
  own.always.filter(
    (rule) => !scenes[scene]?.steps.some((step) => step.type === "skip" && step.rule === rule),
  );

/** Whether a scene only tells how the game ends. */
export const isPlainEnding = ({ scenes }: Story, scene: number): boolean =>
  scenes[scene]?.steps.every(({ type }) => ["prose", "skip", "win", "lose"].includes(type)) ?? false;

/** The steps for which a step's `print` stands: itself, or the whole block that it opens. */
export function stepsPrintedBy(steps: readonly Step[], first: number): Step[] {
  let end = first;
  for (let depth = 0; end === first || depth > 0; end++)
    depth += Number(steps[end]?.type === "block") - Number(steps[end]?.type === "end");
  return steps.slice(first, end);
}
