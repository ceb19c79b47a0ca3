import { WEAPON_TYPES, type WeaponType } from "./adventure.ts";

interface WeaponFacts {
  readonly type: WeaponType;
  readonly damage: number;
  readonly price: number;
}

const FACTS: Record<WeaponType, Omit<WeaponFacts, "type">> = {
  none: { damage: 0, price: 0 },
  wimpy: { damage: 1, price: 50 },
  normal: { damage: 2, price: 150 },
  beefy: { damage: 3, price: 500 },
  mega: { damage: 4, price: 1500 },
};

/** From worst to best. */
const WEAPONS: readonly WeaponFacts[] = WEAPON_TYPES.map((type) => ({ type, ...FACTS[type] }));

function unknownWeapon(type: unknown): never {
  throw new RangeError(
    `unknown weapon type ${JSON.stringify(type)}; the types are ${WEAPON_TYPES.join(", ")}`,
  );
}

// A simulation asks this many times a game, and an engine inlines only small functions.
function factsOf(type: WeaponType): WeaponFacts {
  let rank = 0;
  while (rank < WEAPON_TYPES.length && WEAPON_TYPES[rank] !== type) rank++;
  return WEAPONS[rank] ?? unknownWeapon(type);
}

/** What a weapon adds to a hit. More damage is what makes a weapon better. An unknown type throws. */
export function weaponDamage(type: WeaponType): number {
  return factsOf(type).damage;
}

/** What a weapon costs in camp. An unknown type throws. */
export function weaponPrice(type: WeaponType): number {
  return factsOf(type).price;
}

export function isBetter(type: WeaponType, than: WeaponType): boolean {
  return weaponDamage(type) > weaponDamage(than);
}

/** The best weapon that the cash buys, if it is better than the one owned. */
export function bestPurchase(owned: WeaponType, cash: number): WeaponType | undefined {
  let rank = WEAPONS.length - 1;
  while (rank > 0 && (WEAPONS[rank] as WeaponFacts).price > cash) rank--;
  const { type, damage } = WEAPONS[rank] as WeaponFacts;
  return damage > weaponDamage(owned) ? type : undefined;
}
