import type { Attribute } from "../rules/attributes.ts";
import { type Policy, RAISING_ORDER } from "../rules/choosing.ts";
import { canRaise } from "../rules/hero.ts";
import { bestPurchase } from "../rules/weapons.ts";
import type { Choice } from "./choices.ts";
import type { Game } from "./game.ts";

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
