/** The kinds of weapon, from worst to best. */
export const WEAPON_TYPES = ["none", "wimpy", "normal", "beefy", "mega"] as const;

export type WeaponType = (typeof WEAPON_TYPES)[number];

/** By a weapon's damage, which is also its rank from worst to best. */
const PRICES: readonly number[] = [0, 50, 150, 500, 1500];

function unknownWeapon(type: unknown): never {
  throw new RangeError(
    `unknown weapon type ${JSON.stringify(type)}; the types are ${WEAPON_TYPES.join(", ")}`,
  );
}

/** What a weapon adds to a hit. More damage is what makes a weapon better. An unknown type throws. */
export function weaponDamage(type: WeaponType): number {
  // A simulation asks this many times a game, and a lookup by name is several times slower.
  if (type === "none") return 0;
  if (type === "wimpy") return 1;
  if (type === "normal") return 2;
  if (type === "beefy") return 3;
  return type === "mega" ? 4 : unknownWeapon(type satisfies never);
}

/** What a weapon costs in camp. An unknown type throws. */
export function weaponPrice(type: WeaponType): number {
  return PRICES[weaponDamage(type)];
}

export function isBetter(type: WeaponType, than: WeaponType): boolean {
  return weaponDamage(type) > weaponDamage(than);
}

/** The best weapon that the cash buys, if it is better than the one owned. */
export function bestPurchase(owned: WeaponType, cash: number): WeaponType | undefined {
  const damage = weaponDamage(owned);
  let best = damage;
  while (best + 1 < PRICES.length && PRICES[best + 1] <= cash) best++;
  return best > damage ? WEAPON_TYPES[best] : undefined;
}
