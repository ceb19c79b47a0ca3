// A scene's choices, and what each asks of a player.
import { allIn } from "./contents.ts";
import { constant, type Expression, operation } from "./expression.ts";
import type { Option, Story } from "./story.ts";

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
  { effects }: Option,
): { stat: string; amount: number; condition: Expression }[] {
  const amounts = new Map<string, number>();
  for (const effect of effects)
    if (effect.type === "pay") amounts.set(effect.stat, (amounts.get(effect.stat) ?? 0) + effect.amount);
  return Array.from(amounts, ([stat, amount]) => {
    const floor = own.stats.find(({ name }) => name === stat)?.min ?? 0;
    return {
      stat,
      amount,
      condition: operation(">=", { type: "stat", name: stat }, constant(floor + amount)),
    };
  });
}

/** Whether a list can leave a player with nothing open. */
export const canAllClose = (options: readonly Option[]): boolean =>
  options.every(
    ({ conditions, effects, once }) =>
      once || conditions.length > 0 || effects.some(({ type }) => type === "pay"),
  );
