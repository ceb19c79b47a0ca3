// What a story's text holds, whether or not any play comes there.
import type { Change, Effect, Expression, Option, Step, Story } from "@pelikone/combat-engine/story";

export type StepOf<Type> = Extract<Step, { type: Type }>;

export const optionsOf = (steps: readonly Step[]): Option[] =>
  steps.flatMap((step) => (step.type === "choices" ? step.options : []));

export const effectsOf = (step: Step): Effect[] =>
  step.type === "set" || step.type === "call"
    ? step.changes
    : step.type === "drop"
      ? [step]
      : optionsOf([step]).flatMap(({ effects = [] }) => effects);

export const changesOf = (step: Step): Change[] => effectsOf(step).filter((effect) => effect.type === "set");

/** The `anytime` choices as a list of their own, so that they can be walked like a scene's. */
export const anytimeSteps = ({ own }: Story): Step[] =>
  own ? [{ type: "choices", options: own.anytime }] : [];

export const allSteps = (story: Story): Step[] => [
  ...anytimeSteps(story),
  ...story.scenes.flatMap(({ steps }) => steps),
];

export function expressionsOf(step: Step): Expression[] {
  const own =
    "condition" in step
      ? [step.condition]
      : step.type === "roll"
        ? [step.total]
        : step.type === "gain" || step.type === "damage"
          ? Object.values(step.rolled ?? {})
          : optionsOf([step]).flatMap(({ conditions = [], weight }) => [...conditions, weight]);
  return [...own.flatMap((each) => each ?? []), ...changesOf(step).map(({ value }) => value)];
}

/** An expression and all that is in it, from left to right. */
export const partsOf = (expression: Expression): Expression[] => [
  expression,
  ...(expression.type === "operation" ? expression.of.flatMap(partsOf) : []),
];

/** The items that a step asks about. */
export const itemsAskedBy = (step: Step): string[] => [
  ...(step.type === "if" ? [step.item] : []),
  ...optionsOf([step]).flatMap(({ needs, without }) => [...needs, ...without]),
  ...expressionsOf(step)
    .flatMap(partsOf)
    .flatMap((part) => (part.type === "item" ? part.name : [])),
];

/** The scenes to which a step can lead for good: not by a call, nor by a stat's `at`. */
export function targetsOf(step: Step): number[] {
  if (step.type === "fight") return step.flee === null ? [] : [step.flee];
  if (step.type === "roll") return step.rows.map(({ to }) => to);
  if (step.type === "choices") return step.options.map(({ to }) => to);
  return "to" in step && step.type !== "call" ? [step.to] : [];
}

export function reachedFrom(firsts: Iterable<number>, next: (scene: number) => number[]): Set<number> {
  const reached = new Set(firsts);
  for (const scene of reached) for (const to of next(scene)) reached.add(to);
  return reached;
}

/** The scenes that lead to a `@return`, and so can be played only in a call. */
export function calledScenes({ scenes }: Story): Set<number> {
  const sources = scenes.map((): number[] => []);
  for (const [from, { steps }] of scenes.entries())
    for (const to of steps.flatMap(targetsOf)) sources[to]?.push(from);
  const returning = scenes.flatMap(({ steps }, index) =>
    steps.some(({ type }) => type === "return") ? index : [],
  );
  return reachedFrom(returning, (scene) => sources[scene] ?? []);
}

/** An option of a scene's list, where the `anytime` ones count on from its own. */
export function optionAt({ scenes, own }: Story, scene: number, index: number): Option | undefined {
  const options = optionsOf(scenes[scene]?.steps.slice(-1) ?? []);
  return options[index] ?? own?.anytime[index - options.length];
}
