import { type Attribute, WEAPON_TYPES } from "./adventure.ts";
import type { Choice } from "./choices.ts";
import type { Game } from "./game.ts";
import { canRaise } from "./progress.ts";
import { PRICE_BY_DAMAGE, weaponDamage } from "./weapons.ts";

/** A simple way to play: "reckless" goes straight on; "steady" rests, then buys the best that it can. */
export type Policy = "reckless" | "steady";

const RAISING_ORDER: Attribute[] = ["hammer", "beef", "coruba", "brains"];
// Shared, so that a simulated game allocates no choice.
const [GO, REST, TAKE] = (["go", "rest", "take"] as const).map((type) => Object.freeze({ type })) as [
  Choice,
  Choice,
  Choice,
];
const BUY: Choice[] = WEAPON_TYPES.map((weapon) => Object.freeze({ type: "buy", weapon }));

function steadyInCamp({ hero, restsLeft }: Game): Choice {
  if (restsLeft > 0) return REST;
  const owned = weaponDamage(hero.weapon.type);
  let best = owned;
  while (best + 1 < PRICE_BY_DAMAGE.length && (PRICE_BY_DAMAGE[best + 1] as number) <= hero.cash) best++;
  return best > owned ? (BUY[best] as Choice) : GO;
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
