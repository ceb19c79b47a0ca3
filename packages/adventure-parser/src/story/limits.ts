export const MAX_LINES = 1_000_000;
export const MAX_SCENES = 100_000;
export const MAX_HEROES = 100;
export const MAX_STATS = 1000;
export const MAX_ANYTIME = 100;
/** How deep brackets, blocks and calls may each nest. */
export const MAX_DEPTH = 32;
/** Each call plays a copy of what it calls, and the copies' steps count. */
export const MAX_STEPS_IN_CALLS = 1_000_000;
export const MAX_PACKS = 100;
export const MAX_TABLES = 100;
export const MAX_ALWAYS = 10;
/** Of the items of a pack, an offer or a choice, and of a table's rows and columns. */
export const MAX_LISTED = 100;
/** Of the names that are taken or let, in the whole story. */
export const MAX_LOCALS = 1000;
export const MAX_QUANTITY = 1000;
