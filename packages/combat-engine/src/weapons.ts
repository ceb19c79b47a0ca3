import type { WeaponType } from "./adventure.ts";

/** What a weapon adds to a hit. More damage is what makes a weapon better. */
export function weaponDamage(type: WeaponType): number {
  if (type === "none") return 0;
  if (type === "wimpy") return 1;
  if (type === "normal") return 2;
  return type === "beefy" ? 3 : 4;
}

export const PRICE_BY_DAMAGE: readonly number[] = [0, 50, 150, 500, 1500];

/** What a weapon costs in camp. */
export function weaponPrice(type: WeaponType): number {
  return PRICE_BY_DAMAGE[weaponDamage(type)] as number;
}

export function isBetter(type: WeaponType, than: WeaponType): boolean {
  return weaponDamage(type) > weaponDamage(than);
}
