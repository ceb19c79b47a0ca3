/** Chances of dying, by the cause. */
export interface Causes {
  /** The opponent's Instant Kill, and the hero's own Critical Backfire. */
  instantKill: number;
  backfire: number;
  /** Running out of hit points, anywhere but in a challenge. */
  wounds: number;
  challenge: number;
}

export function noCauses(): Causes {
  return { instantKill: 0, backfire: 0, wounds: 0, challenge: 0 };
}

/** The chance of something that can happen. However small, it is not 0. */
export function possible(chance: number): number {
  return Math.max(Number.MIN_VALUE, Math.min(1, chance));
}

/** The chance of something that can also fail to happen. However large, it is not 1. */
export function uncertain(chance: number): number {
  return Math.min(1 - Number.EPSILON / 2, chance);
}
