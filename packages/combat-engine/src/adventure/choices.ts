import { ATTRIBUTES, type Attribute, MAX_ATTRIBUTE } from "../rules/attributes.ts";
import { canRaise, restedHp } from "../rules/hero.ts";
import { isBetter, WEAPON_TYPES, type WeaponType, weaponPrice } from "../rules/weapons.ts";
import type { EventSink } from "./events.ts";
import { currentEncounter, type Game, type Running } from "./game.ts";
import { moveOn } from "./progress.ts";

/** A decision: go, rest or buy in camp; take or leave the loot; raise an attribute. */
export type Choice =
  | { readonly type: "go" | "rest" | "take" | "leave" }
  | { readonly type: "buy"; readonly weapon: WeaponType }
  | { readonly type: "raise"; readonly attribute: Attribute };

export function isLegal({ phase, restsLeft, hero }: Running, choice: Choice): boolean {
  switch (choice.type) {
    case "go":
      return phase === "camp";
    case "rest":
      return phase === "camp" && restsLeft > 0;
    case "buy":
      return (
        phase === "camp" &&
        WEAPON_TYPES.includes(choice.weapon) &&
        isBetter(choice.weapon, hero.weapon.type) &&
        weaponPrice(choice.weapon) <= hero.cash
      );
    case "raise":
      return (
        phase === "attribute" && ATTRIBUTES.includes(choice.attribute) && canRaise(hero, choice.attribute)
      );
    case "take":
    case "leave":
      return phase === "loot";
    default:
      choice satisfies never;
      return false;
  }
}

const EVERY_CHOICE: Record<Choice["type"], () => Choice[]> = {
  go: () => [{ type: "go" }],
  rest: () => [{ type: "rest" }],
  take: () => [{ type: "take" }],
  leave: () => [{ type: "leave" }],
  buy: () => WEAPON_TYPES.map((weapon) => ({ type: "buy", weapon })),
  raise: () => ATTRIBUTES.map((attribute) => ({ type: "raise", attribute })),
};

/** Everything that the player may do now; nothing once the game is over. */
export function choicesOf(game: Game): Choice[] {
  return Object.values(EVERY_CHOICE)
    .flatMap((make) => make())
    .filter((choice) => isLegal(game, choice));
}

function rest(game: Running, emit?: EventSink): void {
  const { hero } = game;
  const before = hero.hp;
  hero.hp = restedHp(before, hero.maxHp, hero.coruba);
  game.restsLeft--;
  emit?.({
    type: "rested",
    encounter: game.encounter,
    healed: hero.hp - before,
    hp: hero.hp,
    maxHp: hero.maxHp,
  });
}

function buy({ hero, encounter }: Running, weapon: WeaponType, emit?: EventSink): void {
  const price = weaponPrice(weapon);
  hero.cash -= price;
  hero.weapon = { type: weapon, description: "" };
  emit?.({ type: "bought", encounter, weapon, price, cash: hero.cash });
}

function raise(game: Running, attribute: Attribute, emit?: EventSink): void {
  const score = Math.min(MAX_ATTRIBUTE, game.hero[attribute] + game.rules.attributeGain);
  game.hero[attribute] = score;
  emit?.({ type: "raised", encounter: game.encounter, attribute, score });
  moveOn(game);
}

function loot(game: Running, taken: boolean, emit?: EventSink): void {
  if (taken) game.hero.weapon = currentEncounter(game).opponent.weapon;
  emit?.({ type: "looted", encounter: game.encounter, taken });
  moveOn(game);
}

/** Does a legal choice, up to the next decision or the next dice. */
export function applyChoice(game: Running, choice: Choice, emit?: EventSink): void {
  if (choice.type === "go") {
    game.phase = "battle";
    game.stage = "battle";
    game.restsLeft = 0;
  } else if (choice.type === "rest") rest(game, emit);
  else if (choice.type === "buy") buy(game, choice.weapon, emit);
  else if (choice.type === "raise") raise(game, choice.attribute, emit);
  else loot(game, (choice.type satisfies "take" | "leave") === "take", emit);
}
