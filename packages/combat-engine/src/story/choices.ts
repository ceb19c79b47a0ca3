import { ATTRIBUTES, WEAPON_TYPES } from "../adventure.ts";
import { nextBonusScore } from "../attributes.ts";
import { canRaise } from "../progress.ts";
import { isBetter, weaponPrice } from "../weapons.ts";
import {
  currentStep,
  type Hero,
  newHero,
  type Running,
  type StoryChoice,
  type StoryGame,
  type Tell,
} from "./game.ts";
import { enter, finishStep, heal } from "./progress.ts";
import type { Option, StepOf, StoryHero } from "./story.ts";

export function isOpen({ needs, without, costs }: Option, { items, cash }: Hero): boolean {
  return (
    costs <= cash &&
    needs.every((item) => items.includes(item)) &&
    !without.some((item) => items.includes(item))
  );
}

export const optionsOf = (game: Running): Option[] => (currentStep(game) as StepOf<"choices">).options;

/** The choices, with those that depend on hit points and potions, whether or not these allow them. */
export function candidatesOf(game: Running): StoryChoice[] {
  const { hero } = game;
  const found: StoryChoice[] = [];
  switch (game.phase) {
    case "hero":
      return game.story.heroes.map((_, index) => ({ type: "hero", index }));
    case "choice":
      for (const [index, option] of optionsOf(game).entries())
        if (isOpen(option, hero)) found.push({ type: "choose", index });
      return [...found, { type: "drink" }];
    case "camp":
      for (const weapon of WEAPON_TYPES)
        if (isBetter(weapon, hero.weapon) && weaponPrice(weapon) <= hero.cash)
          found.push({ type: "buy", weapon });
      if (game.rules.potionPrice <= hero.cash) found.push({ type: "buyPotion" });
      return [{ type: "go" }, ...found, { type: "drink" }];
    case "battle":
      if ((currentStep(game) as StepOf<"fight">).flee !== null) found.push({ type: "flee" });
      return [{ type: "attack" }, { type: "drink" }, ...found];
    case "attribute":
      for (const attribute of ATTRIBUTES)
        if (canRaise(hero, attribute)) found.push({ type: "raise", attribute });
      return found;
    case "step":
    case "won":
    case "lost":
      return found;
  }
}

export function healthAllows(
  { hero, rules }: Running,
  { type }: StoryChoice,
  potions: number,
  hp: number,
): boolean {
  if (type === "drink") return potions > 0 && hp < hero.maxHp;
  return type !== "buyPotion" || potions < rules.maxPotions;
}

export function legalChoices(game: Running): StoryChoice[] {
  return candidatesOf(game).filter((choice) => healthAllows(game, choice, game.hero.potions, game.hero.hp));
}

/** Everything that the player may do now; nothing once the game is over. */
export function storyChoices(game: StoryGame): StoryChoice[] {
  return legalChoices(game);
}

/** Does a legal choice, up to the next dice. Attacking and fleeing are all dice, and belong to the battle. */
export function applyChoice(game: Running, choice: StoryChoice, tell?: Tell): void {
  const { hero, rules } = game;
  switch (choice.type) {
    case "hero":
      game.hero = newHero(game.story.heroes[choice.index] as StoryHero);
      tell?.({ type: "began", hero: choice.index });
      enter(game, game.scene, tell);
      break;
    case "choose": {
      const { costs, to } = optionsOf(game)[choice.index] as Option;
      hero.cash -= costs;
      tell?.({ type: "chose", option: choice.index });
      enter(game, to, tell);
      break;
    }
    case "drink": {
      const healed = heal(hero, rules.potionHeal);
      hero.potions--;
      tell?.({ type: "drank", healed });
      break;
    }
    case "go":
      tell?.({ type: "brokeCamp" });
      finishStep(game, tell);
      break;
    case "buy":
      hero.cash -= weaponPrice(choice.weapon);
      hero.weapon = choice.weapon;
      tell?.({ type: "bought", weapon: choice.weapon, price: weaponPrice(choice.weapon) });
      break;
    case "buyPotion":
      hero.cash -= rules.potionPrice;
      hero.potions++;
      tell?.({ type: "bought", weapon: null, price: rules.potionPrice });
      break;
    case "raise":
      hero[choice.attribute] = nextBonusScore(hero[choice.attribute]) as number;
      tell?.({ type: "raised", attribute: choice.attribute, score: hero[choice.attribute] });
      finishStep(game, tell);
      break;
    default:
      choice.type satisfies "attack" | "flee";
  }
}
