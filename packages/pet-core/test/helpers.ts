import { createPet } from "../src/index.ts";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

export const petOf = ([happiness, food, sleep], now = 0) => createPet(now, { happiness, food, sleep });
export const valuesOf = (pet) => [pet.happiness, pet.food, pet.sleep];

const LIVING = Array.from({ length: 19 }, (_, index) => index - 9);
export const livingStates = LIVING.flatMap((i) => LIVING.flatMap((r) => LIVING.map((u) => [i, r, u])));
