// Sees that what is taken or let is read only where it surely has a value.
import type { Expression, Scene, Step, Story } from "@pelikone/story-model";
import { allIn, bracedIn, calledScenes, isExit, Locals, letBy, partsOf } from "@pelikone/story-model";
import { quoted } from "../text/diagnostic.ts";
import type { Cell } from "../text/lines.ts";
import type { Reading } from "./reading.ts";

type Use = [name: string, record: object];
type Part = Pick<Story, "scenes" | "own">;

const readIn = (expressions: Expression[]): Use[] =>
  expressions.flatMap(partsOf).flatMap((part): Use[] => (part.type === "local" ? [[part.name, part]] : []));

const changedBy = (step: Step): Use[] =>
  step.type === "let"
    ? []
    : allIn([step], "effects").flatMap((effect): Use[] =>
        effect.type === "set" ? [[effect.stat, effect]] : [],
      );

function usesIn(step: Step, scenes: Scene[]): Use[] {
  // A part of a @let may read those before it.
  if (step.type === "let")
    return step.changes.flatMap(({ value }, index) =>
      readIn([value]).filter(([name]) => !letBy(step).slice(0, index).includes(name)),
    );
  return [
    ...readIn(allIn([step], "expressions")),
    ...changedBy(step),
    ...allIn([step], "prose")
      .flatMap(bracedIn)
      .map((name): Use => [name, step]),
    ...[...allIn([step], "targets"), ...allIn([step], "calls")].flatMap((to): Use[] =>
      isExit(scenes[to]) ? [[scenes[to]?.name as string, step]] : [],
    ),
  ];
}

/** A rule that has a name of its own cannot change its caller's by that name as well. */
function checkShadows(story: Part, rule: number, own: Locals, reading: Reading): void {
  const scenes = own.scenesOf(rule);
  const lets = new Set(scenes.flatMap((scene) => (story.scenes[scene] as Scene).steps.flatMap(letBy)));
  for (const scene of lets.size > 0 ? scenes : [])
    for (const [index, step] of (story.scenes[scene] as Scene).steps.entries())
      for (const [name, record] of changedBy(step))
        if (lets.has(name) && own.before(scene, index)?.has(name) === false)
          reading.report(
            "no-value",
            reading.cellOf(record) as Cell,
            `this rule lets ${quoted(name)} elsewhere, so it cannot change its caller's`,
            "give one of them another name",
          );
}

export function checkLocals(story: Part, reading: Reading): void {
  if (reading.locals.size === 0) return;
  const { scenes, own } = story;
  const locals = new Locals(story);
  const names = new Set(locals.names);
  let isSound = true;
  function check(uses: Use[], known: ReadonlySet<string>, otherwise: object): void {
    for (const [name, record] of uses.filter(([each]) => names.has(each) && !known.has(each))) {
      const hint =
        "every way here must pass a @let of it in this scene or call, or a call that takes it; for longer, use a @stat";
      reading.report(
        "no-value",
        reading.cellOf(record) ?? (reading.cellOf(otherwise) as Cell),
        `${quoted(name)} may have no value here`,
        hint,
      );
      isSound = false;
    }
  }
  for (const stat of own.stats) check(readIn([stat.start]), new Set(), stat);
  for (const option of own.anytime)
    check(usesIn({ type: "choices", options: [option] }, scenes), new Set(), option);
  const called = calledScenes(story);
  for (const [scene, { steps, takes }] of scenes.entries()) {
    if (takes && !called.has(scene)) {
      reading.report(
        "bad-call",
        reading.cellOf(takes) as Cell,
        "this scene never returns, so it is no rule and can take nothing",
        "end it with @return, or with one of its exits",
      );
      continue;
    }
    for (const [index, step] of steps.entries()) {
      const known = locals.before(scene, index);
      if (known) check(usesIn(step, scenes), known, step);
    }
  }
  const alone = new Locals(story, false);
  const rules = new Set(scenes.flatMap(({ steps }) => allIn(steps, "calls")));
  for (const rule of isSound ? rules : []) checkShadows(story, rule, alone, reading);
}
