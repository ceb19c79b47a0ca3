// The one account of what each kind of step holds, whether or not any play comes there.
import { type Expression, partsOf } from "./expression.ts";
import type { Effect, Option, Step, Story } from "./story.ts";

export interface Contents {
  /** Those of its effects and choices too. */
  expressions: Expression[];
  /** What it does to stats and items. */
  effects: Effect[];
  /** The scenes to which it can lead for good, and those that it calls. */
  targets: number[];
  calls: number[];
  options: Option[];
  /** Its paragraph, or the labels of its choices. */
  prose: string[];
}

function ownContentsOf(step: Step): Partial<Contents> {
  switch (step.type) {
    case "prose":
      return { prose: [step.text] };
    case "goto":
    case "test":
      return { targets: [step.to] };
    case "choices":
      return {
        options: step.options,
        prose: step.options.map(({ label }) => label),
        targets: step.options.map(({ to }) => to),
        expressions: step.options.flatMap(({ conditions, weight }) =>
          weight ? [...conditions, weight] : conditions,
        ),
        effects: step.options.flatMap(({ effects }) => effects),
      };
    case "if":
      return { expressions: [step.condition], targets: [step.to] };
    case "block":
    case "else":
      return { expressions: step.condition ? [step.condition] : [] };
    case "roll":
      return { expressions: [step.total], targets: step.rows.map(({ to }) => to) };
    case "set":
    case "let":
      return { effects: step.changes };
    case "drop":
    case "empty":
      return { effects: [step] };
    case "offer":
      return {
        effects: step.wares.flatMap(({ item, quantity, price }): Effect[] => [
          ...(price ? [price] : []),
          { type: "gain", item, quantity },
        ]),
      };
    case "choose":
      return { effects: step.items.map((item) => ({ type: "gain", item })) };
    case "call":
      return {
        effects: step.changes,
        calls: [step.to],
        expressions: step.given?.flatMap((each) => (each.kind === "number" ? each.value : [])) ?? [],
        targets: step.given?.flatMap((each) => (each.kind === "exit" ? each.to : [])) ?? [],
      };
    case "gain":
      return {
        expressions: Object.values(step.amounts),
        effects: step.items.map((item, index) => ({
          type: "gain",
          item,
          quantity: step.quantities?.[index] ?? 1,
        })),
      };
    case "damage":
      return { expressions: [step.amount] };
    case "fight":
      return { targets: step.flee === null ? [] : [step.flee] };
    case "win":
    case "lose":
    case "end":
    case "return":
    case "challenge":
    case "camp":
    case "dropAny":
    case "skip":
    case "exit":
      return {};
  }
}

/** All of one kind that these steps hold, in order. */
export function allIn<Kind extends keyof Contents>(steps: readonly Step[], kind: Kind): Contents[Kind] {
  const found: unknown[] = [];
  for (const step of steps) {
    const contents = ownContentsOf(step);
    for (const each of contents[kind] ?? []) found.push(each);
    if (kind !== "expressions") continue;
    for (const effect of contents.effects ?? []) if (effect.type === "set") found.push(effect.value);
  }
  return found as Contents[Kind];
}

/** The `anytime` choices come first, as a list of their own. */
export const allSteps = ({ own, scenes }: Story): Step[] => [
  { type: "choices", options: own.anytime },
  ...scenes.flatMap(({ steps }) => steps),
];

/** Every part of every expression, the stats' starts and all limits included. */
export const allParts = (story: Story): Expression[] =>
  [
    ...story.own.stats.flatMap(({ start, top }) => (top ? [start, top] : start)),
    ...story.own.packs.flatMap(({ limit }) => limit ?? []),
    ...allIn(allSteps(story), "expressions"),
  ].flatMap(partsOf);

/** The items that something asks about, each once. */
export const itemsAsked = (story: Story): string[] => [
  ...new Set([
    ...allParts(story).flatMap((part) => (part.type === "item" ? part.name : [])),
    ...allIn(allSteps(story), "effects").flatMap((effect) =>
      effect.type === "pay" && effect.isItem ? effect.stat : [],
    ),
  ]),
];

/** The items that a hero has or that something gives, each once. */
export const itemsGiven = (story: Story): string[] => [
  ...new Set([
    ...story.heroes.flatMap(({ items }) => items),
    ...allIn(allSteps(story), "effects").flatMap((effect) => (effect.type === "gain" ? effect.item : [])),
  ]),
];
