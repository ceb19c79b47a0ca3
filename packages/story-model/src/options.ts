// A scene's choices, and what each asks of a player.
import { allIn } from "./contents.ts";
import { constant, type Expression, operation } from "./expression.ts";
import type { Option, Price, Story } from "./story.ts";

export const optionsOf = ({ scenes }: Story, scene: number): Option[] =>
  allIn(scenes[scene]?.steps.slice(-1) ?? [], "options");

/** An option of a scene's list, where the `anytime` ones count on from its own. */
export function optionAt(story: Story, scene: number, index: number): Option | undefined {
  const options = optionsOf(story, scene);
  return options[index] ?? story.own.anytime[index - options.length];
}

/** What a choice costs in all, by stat, and the condition on which that can be paid in full. */
export function pricesOf(
  { own }: Story,
  { effects }: Pick<Option, "effects">,
): (Price & { condition: Expression })[] {
  const prices = new Map<string, Price>();
  for (const effect of effects)
    if (effect.type === "pay")
      prices.set(effect.stat, { ...effect, amount: (prices.get(effect.stat)?.amount ?? 0) + effect.amount });
  return Array.from(prices, ([stat, price]) => {
    const floor = own.stats.find(({ name }) => name === stat)?.min ?? 0;
    return {
      ...price,
      condition: operation(
        ">=",
        { type: price.isItem ? "item" : "stat", name: stat },
        constant(floor + price.amount),
      ),
    };
  });
}

/** Whether a list can leave a player with nothing open. */
export const canAllClose = (options: readonly Option[]): boolean =>
  options.every(
    ({ conditions, effects, once }) =>
      once || conditions.length > 0 || effects.some(({ type }) => type === "pay"),
  );
