import type { Attribute } from "./adventure.ts";
import type { Choice } from "./choices.ts";
import type { Game } from "./game.ts";
import { canRaise } from "./progress.ts";
import { bestPurchase } from "./weapons.ts";

/** A simple way to play: "reckless" goes straight on; "steady" rests, then buys the best that it can. */
export type Policy = "reckless" | "steady";

export const RAISING_ORDER: Attribute[] = ["hammer", "beef", "coruba", "brains"];
// Shared, so that a simulated game allocates few choices.
const GO: Choice = Object.freeze({ type: "go" });
const REST: Choice = Object.freeze({ type: "rest" });
const TAKE: Choice = Object.freeze({ type: "take" });

function steadyInCamp({ hero, restsLeft }: Game): Choice {
  if (restsLeft > 0) return REST;
  const weapon = bestPurchase(hero.weapon.type, hero.cash);
  return weapon ? { type: "buy", weapon } : GO;
}

function firstRaise({ hero }: Game): Choice {
  return {
    type: "raise",
    attribute: RAISING_ORDER.find((attribute) => canRaise(hero, attribute)) as Attribute,
  };
}

/** What a policy does now. It throws once the game is over. */
export function policyChoice(game: Game, policy: Policy): Choice {
  if (policy !== "steady" && policy !== "reckless") throw new RangeError(`unknown policy ${String(policy)}`);
  if (game.phase === "camp") return policy === "steady" ? steadyInCamp(game) : GO;
  if (game.phase === "loot") return TAKE;
  if (game.phase === "attribute") return firstRaise(game);
  throw new RangeError("the game is over");
}
