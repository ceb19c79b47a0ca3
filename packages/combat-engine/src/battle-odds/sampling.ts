// What the simulations of adventures and of stories share.

/** The most games in one block. Give each block its own stream of dice, and any threads can share them out. */
export const GAMES_PER_BLOCK = 8192;

export function checkBlock(games: number): void {
  if (!Number.isInteger(games) || games < 1 || games > GAMES_PER_BLOCK)
    throw new RangeError(`a block has 1 to ${GAMES_PER_BLOCK} games, not ${games}`);
}

export type Interval = [low: number, high: number];

export const Z_95 = 1.959963984540054;

/** Wilson's score interval, which stays honest for counts near none or all. */
export function wilson(count: number, games: number): Interval {
  const zz = Z_95 * Z_95;
  const centre = (count + zz / 2) / (games + zz);
  const margin = (Z_95 * Math.sqrt((count * (games - count)) / games + zz / 4)) / (games + zz);
  return [count === 0 ? 0 : centre - margin, count === games ? 1 : centre + margin];
}
