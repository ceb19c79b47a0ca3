// How a hero passes a challenge, rests and grows.
import { type Attribute, MAX_ATTRIBUTE, scoreOf } from "./attributes.ts";

export const MAX_LEVEL = 99;

export function isLevelDue({ level, xp }: { level: number; xp: number }, xpPerLevel: number): boolean {
  return level < MAX_LEVEL && xp >= xpPerLevel * level;
}

export function canRaise(hero: Record<Attribute, number>, attribute: Attribute): boolean {
  return scoreOf(hero, attribute) < MAX_ATTRIBUTE;
}

export function restedHp(hp: number, maxHp: number, coruba: number): number {
  return Math.max(hp, Math.min(maxHp, hp + coruba));
}

export function overcomes(test: { attribute: Attribute; level: number }, total: number): boolean {
  return total >= test.level;
}
