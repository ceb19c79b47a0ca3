// The parts of a story's rules that need no dice. Play and the solver both take these steps.
import { ATTRIBUTES, type WeaponType } from "../adventure.ts";
import { attributeBonus } from "../attributes.ts";
import { restedHp } from "../choices.ts";
import { canRaise, isLevelDue } from "../progress.ts";
import { isBetter } from "../weapons.ts";
import type { Hero, Running, Tell } from "./game.ts";
import type { Step, StepOf } from "./story.ts";

export function enter(game: Running, scene: number, tell?: Tell): void {
  game.scene = scene;
  game.step = 0;
  game.phase = "step";
  game.battle = null;
  tell?.({ type: "entered" });
}

/** Ends a step: takes the levels that are due, stopping at a choice of attribute, and goes on to the next. */
export function finishStep(game: Running, tell?: Tell): void {
  const { hero, rules } = game;
  game.battle = null;
  while (isLevelDue(hero, rules.xpPerLevel)) {
    const gain = Math.max(1, rules.hpPerLevel + attributeBonus(hero.coruba));
    hero.level++;
    hero.hp += gain;
    hero.maxHp += gain;
    tell?.({ type: "advanced", level: hero.level, gain });
    game.phase = "attribute";
    if (ATTRIBUTES.some((attribute) => canRaise(hero, attribute))) return;
  }
  game.phase = "step";
  game.step++;
}

/** Gives the hit points that it really restored. */
export function heal(hero: Hero, amount: number): number {
  const before = hero.hp;
  hero.hp = restedHp(before, hero.maxHp, amount);
  return hero.hp - before;
}

export function potionsAfter(potions: number, gained: number, most: number): number {
  return Math.max(potions, Math.min(most, potions + gained));
}

interface Reward {
  xp: number;
  cash: number;
  weapon?: WeaponType;
}

/** Gives what a fight, a challenge or a `gain` holds, and ends the step. */
export function reward(
  game: Running,
  { xp, cash, weapon = "none" }: Reward,
  tell?: Tell,
  extra?: StepOf<"gain">,
): void {
  const { hero } = game;
  const healed = extra ? heal(hero, extra.hp) : 0;
  const potions = extra ? potionsAfter(hero.potions, extra.potions, game.rules.maxPotions) - hero.potions : 0;
  const items = extra ? extra.items.filter((item) => !hero.items.includes(item)) : [];
  const better = isBetter(weapon, hero.weapon);
  hero.xp += xp;
  hero.cash += cash;
  hero.potions += potions;
  if (better) hero.weapon = weapon;
  if (items.length > 0) hero.items = [...hero.items, ...items];
  tell?.({ type: "gained", healed, xp, cash, potions, weapon: better ? weapon : null, items });
  finishStep(game, tell);
}

export type PlainStep = Exclude<Step, { type: "fight" | "challenge" | "test" }>;

export function takePlainStep(game: Running, step: PlainStep, tell?: Tell): void {
  const { hero } = game;
  switch (step.type) {
    case "prose":
      tell?.({ type: "prose" });
      game.step++;
      break;
    case "if":
      if (hero.items.includes(step.item)) enter(game, step.to, tell);
      else game.step++;
      break;
    case "gain":
      reward(game, step, tell, step);
      break;
    case "damage":
      hero.hp -= step.amount;
      tell?.({ type: "hurt", amount: step.amount });
      if (hero.hp > 0) game.step++;
      else game.phase = "lost";
      break;
    case "camp": {
      const healed = heal(hero, hero.coruba);
      tell?.({ type: "camped", healed });
      game.phase = "camp";
      break;
    }
    case "goto":
      enter(game, step.to, tell);
      break;
    case "choices":
      game.phase = "choice";
      break;
    default:
      game.phase = (step.type satisfies "win" | "lose") === "win" ? "won" : "lost";
  }
}
