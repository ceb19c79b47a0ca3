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

/** By scene, all that play can come to next: by its ways and calls, by the rules and choices of every scene, and by a stat's `at`. */
function successorsOf(story: Story): number[][] {
  const { stats, anytime } = story.own;
  return story.scenes.map(({ steps }, scene) => {
    const own: Step[] = steps.some(({ type }) => type === "choices" || type === "offer")
      ? [...steps, { type: "choices", options: anytime }]
      : steps;
    const changed = allIn(own, "effects").flatMap((effect) => ("stat" in effect ? effect.stat : []));
    const escapes = stats.flatMap(({ name, top, at }) =>
      top || changed.includes(name) ? at.map(({ to }) => to) : [],
    );
    return [...allIn(own, "targets"), ...allIn(own, "calls"), ...rulesBefore(story, scene), ...escapes];
  });
}

/**
 * The scenes that only tell of a loss: a losing ending, one to which a stat's `at` leads with no hope, and what follows those.
 * The loss itself happened in the scene before. With a `goal`, reaching that is no loss.
 */
export function aftermathScenes(story: Story, goal?: number): Set<number> {
  const { scenes, own } = story;
  const successors = successorsOf(story);
  const sources = scenes.map((): number[] => []);
  for (const [from, targets] of successors.entries()) for (const to of targets) sources[to]?.push(from);
  const having = (wanted: (steps: Step[]) => boolean): number[] =>
    scenes.flatMap(({ steps }, scene) => (wanted(steps) ? scene : []));
  const wins = having((steps) => steps.some(({ type }) => type === "win"));
  const hopeful = reachedFrom(goal === undefined ? wins : [goal, ...wins], (scene) => sources[scene] ?? []);
  const endings = having((steps) => steps.at(-1)?.type === "lose" && allIn(steps, "targets").length === 0);
  const firsts = [...endings, ...own.stats.flatMap(({ at }) => at.map(({ to }) => to))];
  return reachedFrom(
    firsts.filter((scene) => !hopeful.has(scene)),
    (scene) => successors[scene] ?? [],
  );
}
