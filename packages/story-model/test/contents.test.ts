import fc from "fast-check";
import { expect, test } from "vitest";
import {
  allIn,
  allParts,
  allSteps,
  calledScenes,
  expressionText,
  operate,
  pricesOf,
  rangeAfter,
} from "../src/index.ts";
import { anyOwnStory } from "./any-story.ts";
import { e, goto, option, ownStory, RETURN, stat, WIN } from "./builders.ts";

/** Every object in some data, found with no knowledge of its shape. */
const objectsIn = (data) =>
  data && typeof data === "object" ? [data, ...Object.values(data).flatMap(objectsIn)] : [];
const KINDS = ["number", "dice", "stat", "initial", "item", "visited", "operation", "chain"];

test("the account of the steps misses no expression and no scene", () => {
  fc.assert(
    fc.property(
      fc.boolean().chain((hasHero) => anyOwnStory(3, hasHero)),
      (story) => {
        const steps = allSteps(story);
        expect(new Set(allParts(story))).toEqual(
          new Set(objectsIn(story).filter(({ type }) => KINDS.includes(type))),
        );
        const named = objectsIn(steps).flatMap(({ to, flee }) => to ?? flee ?? []);
        expect([...allIn(steps, "targets"), ...allIn(steps, "calls")].sort()).toEqual(named.sort());
      },
    ),
  );
});

test("an operator's result lies in its range", () => {
  const range = fc
    .tuple(fc.integer({ min: -9, max: 9 }), fc.nat(5), fc.nat(5))
    .map(([value, down, up]) => [value, [value - down, value + up]]);
  const operator = fc.constantFrom("+", "-", "*", "/", "mod", "min", "max", "<", "or");
  fc.assert(
    fc.property(operator, range, range, (sign, [a, ofA], [b, ofB]) => {
      const [lowest, highest] = rangeAfter(sign, [ofA, ofB]);
      return lowest <= operate(sign, a, b) && operate(sign, a, b) <= highest;
    }),
    { numRuns: 2000 },
  );
});

test("an expression is written with the brackets that it needs", () => {
  const chain = {
    type: "chain",
    operators: ["<", "<="],
    of: [e(1), e(["-", "A", ["-", 2, "1d6"]]), e(["=", 3, 4])],
  };
  expect(expressionText(chain, ownStory([], []))).toBe("1 < A - (2 - 1d6) <= (3 = 4)");
});

test("prices of one stat add up, above its min", () => {
  const pay = { type: "pay", stat: "A", amount: 2 };
  expect(pricesOf(ownStory([stat("A", 0, { min: -1 })], []), option(0, { effects: [pay, pay] }))).toEqual([
    { type: "pay", stat: "A", amount: 4, condition: e([">=", "A", 3]) },
  ]);
});

test("a scene is a called one if it leads to a return", () => {
  expect(
    calledScenes(ownStory([], [[{ type: "call", to: 1, changes: [] }, WIN], [goto(2)], [RETURN]])),
  ).toEqual(new Set([1, 2]));
});
