import { expect, test } from "vitest";
import { agePet, causesOfDeath, commandPet, createPet, forecastPet } from "../src/index.ts";
import { HOUR, MINUTE, petOf, valuesOf } from "./helpers.ts";

const play = { type: "play" };
const feed = (amount) => ({ type: "feed", amount });
const rename = (name) => ({ type: "rename", name });

test.each([
  [[4, 2, 1], play, [5, 2, 0], []],
  [[4, 0, 1], feed(3), [4, 3, 1], []],
  [[4, -1, 1], feed(3), [5, 2, 1], []],
  [[9, 2, 1], play, [10, 2, 0], ["joy"]],
  [[4, 2, -9], play, [5, 2, -10], ["exhaustion"]],
  [[4, 2, 1], feed(8), [4, 10, 1], ["overeating"]],
  [[9, -1, 1], feed(1000), [10, 10, 1], ["joy", "overeating"]],
])("%j and %j give %j", (start, command, expected, causes) => {
  const { pet } = commandPet(petOf(start), command, 0);
  expect([valuesOf(pet), causesOfDeath(pet)]).toEqual([expected, causes]);
});

test("due hours come first, care wakes the pet, and renaming does not", () => {
  const { pet, events } = commandPet(createPet(0), feed(2), 6.5 * HOUR);
  expect([valuesOf(pet), pet.hourEndedAt]).toEqual([[4, 1, -1], 6 * HOUR]);
  expect(events.map((event) => event.type)).toEqual(["fellAsleep", "woke", "fed"]);
  expect(commandPet(createPet(0), rename("Ö 🐾"), 6.5 * HOUR).pet).toMatchObject({
    name: "Ö 🐾",
    asleep: true,
  });
});

test.each([
  [0, true],
  [1, false],
])("after care %d ms into the hour, asleep at its end is %s", (at, asleep) => {
  expect(agePet(commandPet(petOf([0, 0, 0]), play, at).pet, HOUR).pet.asleep).toBe(asleep);
});

test.each([
  [[5, 5, 5], feed(0), "bad-amount"],
  [[5, 5, 5], feed(1.5), "bad-amount"],
  [[5, 5, 5], rename(""), "bad-name"],
  [[5, 5, 5], rename("a\nb"), "bad-name"],
  [[5, 5, 5], rename("🐾".repeat(257)), "bad-name"],
  [[5, 5, 10], play, "dead"],
  [[-10, 5, 5], feed(1), "dead"],
  [[5, -10, 5], rename("Zombi"), "dead"],
])("%j refuses %j, and only ages", (start, command, code) => {
  expect(commandPet(petOf(start), command, HOUR)).toMatchObject({
    ...agePet(petOf(start), HOUR),
    refusal: { code },
  });
});

test("a holiday stops time in the middle of an hour", () => {
  const away = commandPet(createPet(0), { type: "holiday", on: true }, 40 * MINUTE).pet;
  expect(forecastPet(away)).toBeUndefined();
  expect(commandPet(away, play, 100 * HOUR).refusal.code).toBe("on-holiday");
  const back = commandPet(away, { type: "holiday", on: false }, 1000 * HOUR).pet;
  expect(valuesOf(agePet(back, 1000 * HOUR + 20 * MINUTE - 1).pet)).toEqual([5, 5, 5]);
  expect(valuesOf(agePet(back, 1000 * HOUR + 20 * MINUTE).pet)).toEqual([4, 4, 4]);
});
