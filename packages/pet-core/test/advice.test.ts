import { expect, test } from "vitest";
import { adviseVisit, causesOfDeath, commandPet, createPet, forecastPet } from "../src/index.ts";
import { HOUR, livingStates, MINUTE, petOf } from "./helpers.ts";

const isDaytime = (at) => at % (24 * HOUR) >= 7 * HOUR && at % (24 * HOUR) < 23 * HOUR;

function follow(pet, { at, feed, plays }) {
  const commands = [
    ...(feed > 0 ? [{ type: "feed", amount: feed }] : []),
    ...new Array(plays).fill({ type: "play" }),
  ];
  return commands.reduce((current, command) => commandPet(current, command, at).pet, pet);
}

test.each([0, 3, 6, 7, 12, 17, 22, 23])(
  "advice keeps a pet born at %d:17 for a year, by day",
  { tags: "slow" },
  (hour) => {
    let pet = createPet(hour * HOUR + 17 * MINUTE);
    let visits = 0;
    for (; pet.hours < 365 * 24; visits++) {
      const advice = adviseVisit(pet, isDaytime);
      expect(isDaytime(advice.at)).toBe(true);
      pet = follow(pet, advice);
      expect(causesOfDeath(pet)).toEqual([]);
    }
    expect(visits).toBeLessThan(1.5 * 365);
  },
);

test("from any state, advice lengthens the life by what it says", { tags: "slow" }, () => {
  for (const state of livingStates.filter((_, index) => index % 7 === 0)) {
    const pet = petOf(state, 2 * HOUR);
    const advice = adviseVisit(pet, isDaytime);
    if (!advice) continue;
    expect(forecastPet(follow(pet, advice)).diesAt).toBe(advice.thenDiesAt);
    expect(advice.thenDiesAt).toBeGreaterThan(forecastPet(pet).diesAt);
  }
});

test("a pet that would starve in the night needs care at once", () => {
  expect(adviseVisit(petOf([5, -8, 5], HOUR), isDaytime)).toMatchObject({ at: HOUR, feed: 17 });
});

test("a pet that must die of exhaustion within the hour gets no advice", () => {
  expect(adviseVisit(petOf([5, 5, -9]))).toBeUndefined();
});
