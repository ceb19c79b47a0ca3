// What can be told of a pack from the story alone.
import { allIn, allSteps, itemsAsked } from "./contents.ts";
import type { Expression } from "./expression.ts";
import { type Range, rangeAfter } from "./operators.ts";
import { type Pack, type Story, USUAL_MAX } from "./story.ts";

function roughRange(expression: Expression, story: Story): Range {
  if (expression.type === "number") return [expression.value, expression.value];
  if (expression.type === "operation")
    return rangeAfter(
      expression.operator,
      expression.of.map((each) => roughRange(each, story)),
    );
  const isFlag =
    expression.type === "item" && !story.own.packs.some(({ items }) => items.includes(expression.name));
  return isFlag ? [0, 1] : [-USUAL_MAX, USUAL_MAX];
}

/** The most that a pack can hold for a moment: its limit, and all that one step can add. */
export function mostHeld(story: Story, { limit, items }: Pack): number {
  if (!limit) return USUAL_MAX;
  const gains = allSteps(story).map((step) =>
    allIn([step], "effects").reduce(
      (sum, effect) =>
        sum + (effect.type === "gain" && items.includes(effect.item) ? (effect.quantity ?? 1) : 0),
      0,
    ),
  );
  const start = Math.max(0, ...story.heroes.map((hero) => hero.items.length));
  return Math.min(
    USUAL_MAX,
    Math.max(start, roughRange(limit, story)[1]) + gains.reduce((a, b) => Math.max(a, b), 0),
  );
}

/** The items of a pack that only fill a place: nothing asks for them, drops them by name or has them chosen. */
export function idleItems(story: Story, { items }: Pack): string[] {
  const steps = allSteps(story);
  const used = new Set([
    ...itemsAsked(story),
    ...allIn(steps, "effects").flatMap((effect) => (effect.type === "drop" ? effect.item : [])),
    ...steps.flatMap((step) => (step.type === "choose" ? step.items : [])),
  ]);
  return items.filter((item) => !used.has(item));
}
