import { expect, test } from "vitest";
import {
  adviseSpan,
  carePet,
  causesOfDeath,
  createPet,
  dangersOf,
  forecastPet,
  milestonesBetween,
  stageOf,
} from "../src/index.ts";

const HOUR = 3_600_000;
const VALUES = Array.from({ length: 19 }, (_, index) => index - 9);

test("from every living state, care never kills and never shortens a life", { tags: "slow" }, () => {
  const harmed = [];
  let states = 0;
  // The rules read the hour count modulo 2 and 3.
  for (const happiness of VALUES)
    for (const food of VALUES)
      for (const sleep of VALUES)
        for (const asleep of sleep < 9 ? [false, true] : [false])
          for (let hours = 0; hours < 6; hours++) {
            const pet = { ...createPet(0, { happiness, food, sleep }), asleep, hours, seenAt: HOUR / 2 };
            if (!(forecastPet(carePet(pet, pet.seenAt).pet)?.diesAt >= forecastPet(pet).diesAt))
              harmed.push(pet);
            states++;
          }
  expect([states, harmed]).toEqual([19 * 19 * 37 * 6, []]);
});

test("care fills the pet, and is refused by the dead", () => {
  expect(carePet(createPet(0), 0)).toMatchObject({ feed: 4, pet: { food: 9 } });
  expect(carePet(createPet(0), 99 * HOUR)).toMatchObject({ feed: 0, plays: 0, refusal: { code: "dead" } });
});

const daily = (now, ...hours) =>
  [0, 1, 2, 3].flatMap((day) => {
    const midnight = (Math.floor(now / 24 / HOUR) + day) * 24 * HOUR;
    return hours.map(([from, to]) => ({ from: midnight + from * HOUR, to: midnight + to * HOUR }));
  });

test.each([
  ["mornings and evenings", [7.5, 8.5], [18, 22]],
  ["all day", [7, 23]],
])("a year on care alone, %s, anywhere in the advised spans", { tags: "slow" }, (_, ...hours) => {
  let { pet } = carePet(createPet(19.3 * HOUR), 19.4 * HOUR);
  let visits = 0;
  for (; pet.hours < 365 * 24; visits++) {
    const free = daily(pet.seenAt, ...hours);
    const { from, to } = adviseSpan(pet, free);
    expect(free.some((span) => span.from <= from && to <= span.to)).toBe(true);
    expect(forecastPet(pet).diesAt - to).toBeGreaterThanOrEqual(HOUR);
    pet = carePet(pet, [from, to, Math.round((from + to) / 2)][visits % 3]).pet;
    expect(causesOfDeath(pet)).toEqual([]);
  }
  expect(visits).toBeLessThan(2.2 * 365);
});

test("no span is advised when the owner's hours all come too late", () => {
  // A new pet starves after 20 hours.
  expect(adviseSpan(createPet(0), daily(0, [21, 22]))).toBeUndefined();
});

test.each([
  [{}, false, 4],
  [{ happiness: 9 }, true, 4],
  [{ happiness: 9, food: -1 }, true, 0],
  [{ sleep: -8 }, true, 4],
  [{ food: 9 }, false, 0],
])("the dangers of %j", (start, playKills, largestSafeMeal) => {
  expect(dangersOf(createPet(0, start))).toEqual({ playKills, largestSafeMeal });
});

test("stages and milestones go by age", () => {
  const stages = [23, 24, 168, 720, 2400].map((hours) => stageOf({ hours }));
  expect(stages).toEqual(["hatchling", "child", "youth", "adult", "elder"]);
  expect(milestonesBetween({ hours: 24 }, { hours: 720 })).toEqual(["week", "month"]);
});
