import fc from "fast-check";
import { expect, test } from "vitest";
import { agePet, commandPet, createPet, forecastPet } from "../src/index.ts";
import { HOUR, livingStates, MINUTE, petOf, valuesOf } from "./helpers.ts";

test.each([
  [[5, 5, 5], 1, [4, 4, 4], false],
  [[5, 5, 5], 6, [3, -1, -1], true],
  [[5, 5, 5], 16, [3, -6, 9], false],
  [[5, 5, 5], 20, [-2, -10, 5], false],
  [[5, 5, 5], 1e8, [-2, -10, 5], false],
  [[4, 2, 1], 3, [3, -1, 0], true],
  [[-9, -1, 5], 1, [-10, -2, 4], false],
  [[-8, -9, -9], 1, [-10, -10, -10], false],
])("%j after %d hours is %j", (start, hours, expected, asleep) => {
  const { pet } = agePet(petOf(start), hours * HOUR);
  expect([valuesOf(pet), pet.asleep]).toEqual([expected, asleep]);
});

/** The rules table, read as plainly as possible: the values after each hour, to death. */
function naiveLife([i, r, u]) {
  const life = [];
  let sleeping = false;
  for (let hour = 0; i > -10 && r > -10 && u > -10; hour++) {
    if (sleeping) {
      u++;
      if (hour % 2 === 0) r--;
      if (u === 9) sleeping = false;
    } else {
      if (r < 0) i--;
      r--;
      if (hour % 3 === 0) i--;
      u--;
      if (u < 0) sleeping = true;
    }
    life.push([Math.max(i, -10), r, u]);
  }
  return life;
}

test("ageing and the forecast match a naive model from all 6,859 living states", () => {
  expect(livingStates).toHaveLength(6859);
  let longest = 0;
  for (const state of livingStates) {
    const life = naiveLife(state);
    const aged = life.map((_, hour) => valuesOf(agePet(petOf(state), (hour + 1) * HOUR).pet));
    const forecast = forecastPet(petOf(state));
    expect(`${aged}|${forecast.hours.map(valuesOf)}|${forecast.diesAt}`).toBe(
      `${life}|${life}|${life.length * HOUR}`,
    );
    longest = Math.max(longest, life.length);
  }
  expect(longest).toBeLessThanOrEqual(28);
});

test("ageing by a and then by b equals ageing by a + b", () => {
  const span = fc.oneof(
    fc.nat(15 * HOUR),
    fc.nat(15).map((hours) => hours * HOUR),
  );
  const command = fc.constantFrom(
    { type: "play" },
    { type: "feed", amount: 3 },
    { type: "holiday", on: true },
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...livingStates),
      command,
      fc.nat(HOUR),
      span,
      span,
      (state, first, at, a, b) => {
        const { pet } = commandPet(petOf(state), first, at);
        const halfway = agePet(pet, at + a);
        const end = agePet(halfway.pet, at + a + b);
        expect({ pet: end.pet, events: [...halfway.events, ...end.events] }).toEqual(agePet(pet, at + a + b));
      },
    ),
    { numRuns: 2000 },
  );
});

test("events tell when it slept, woke and died", () => {
  expect(agePet(createPet(0), 99 * HOUR).events).toEqual([
    { type: "fellAsleep", at: 6 * HOUR },
    { type: "woke", at: 16 * HOUR },
    { type: "died", at: 20 * HOUR, causes: ["starvation"] },
  ]);
});

test("a clock that is behind changes nothing", () => {
  const { pet } = agePet(createPet(0), 90 * MINUTE);
  expect(agePet(pet, -5 * HOUR)).toEqual({ pet, events: [] });
  expect(commandPet(pet, { type: "play" }, 0).pet).toMatchObject({
    caredAt: 90 * MINUTE,
    seenAt: 90 * MINUTE,
  });
});

test("a caller's mistakes throw", () => {
  expect(() => agePet(createPet(0), Number.NaN)).toThrow(TypeError);
  expect(() => createPet(0, { food: 11 })).toThrow(RangeError);
  expect(() => createPet(0, { name: "" })).toThrow(RangeError);
});
