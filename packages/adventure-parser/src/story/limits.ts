export const MAX_LINES = 1_000_000;
export const MAX_SCENES = 100_000;
export const MAX_HEROES = 100;
export const MAX_STATS = 1000;
export const MAX_ANYTIME = 100;
/** How deep brackets, blocks and calls may each nest. */
export const MAX_DEPTH = 32;
/** Each call plays a copy of what it calls, and the copies' steps count. */
export const MAX_STEPS_IN_CALLS = 1_000_000;
