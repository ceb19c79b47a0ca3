import type { Attribute } from "../adventure.ts";
import type { Dice } from "../dice.ts";
import { type Policy, RAISING_ORDER } from "../policy.ts";
import { canRaise } from "../progress.ts";
import { bestPurchase } from "../weapons.ts";
import { candidatesOf } from "./choices.ts";
import type { Running, StoryChoice, StoryGame } from "./game.ts";

export function steadyDrinks(potions: number, hp: number, maxHp: number): boolean {
  return potions > 0 && 3 * hp <= maxHp;
}

/** The choices among which a policy picks at random. Outside a battle they do not depend on health. */
export function policyChoices(game: Running, policy: Policy): StoryChoice[] {
  if (policy !== "steady" && policy !== "reckless") throw new RangeError(`unknown policy ${String(policy)}`);
  const { hero } = game;
  switch (game.phase) {
    case "hero":
    case "choice":
      return candidatesOf(game).filter(({ type }) => type !== "drink");
    case "camp": {
      const weapon = policy === "steady" && bestPurchase(hero.weapon, hero.cash);
      return [weapon ? { type: "buy", weapon } : { type: "go" }];
    }
    case "battle":
      return [
        { type: policy === "steady" && steadyDrinks(hero.potions, hero.hp, hero.maxHp) ? "drink" : "attack" },
      ];
    case "attribute":
      return [
        {
          type: "raise",
          attribute: RAISING_ORDER.find((attribute) => canRaise(hero, attribute)) as Attribute,
        },
      ];
    case "step":
    case "won":
    case "lost":
      throw new RangeError("the game is over");
  }
}

/** What a policy does now. The dice pick among heroes and a scene's open choices. It throws once the game is over. */
export function storyPolicyChoice(game: StoryGame, policy: Policy, dice: Dice): StoryChoice {
  const choices = policyChoices(game, policy);
  return choices[choices.length > 1 ? dice.roll(choices.length) - 1 : 0] as StoryChoice;
}
