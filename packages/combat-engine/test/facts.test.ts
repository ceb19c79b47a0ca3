import { expect, test } from "vitest";
import { exactOdds } from "../src/adventure/odds/index.ts";
import {
  attackEffect,
  attributeBonus,
  challengeChance,
  checkGame,
  DEFAULT_RULES,
  rollHero,
  startGame,
  weaponDamage,
  weaponPrice,
} from "../src/index.ts";
import { adventure, challenge, ralph, scores, withDice } from "./builders.ts";

test.each([
  () => weaponDamage("Wimpy"),
  () => weaponPrice(undefined),
  () => attributeBonus(-1),
  () => attributeBonus(28.5),
  () => attributeBonus("13"),
  () => attackEffect("toString"),
  () => challengeChance(ralph.hero, challenge({ attribute: "Beef" }), DEFAULT_RULES),
])("a caller's mistake throws: %s", (mistake) => expect(mistake).toThrow(RangeError));

test("a hero is rolled", () => {
  const script = "d6=2 d12=3 d12=4 d20=1 d8=1 d20=20 d8=8 d20=9 d8=2 d20=5 d8=5 d10=7";
  expect(withDice(script, (dice) => rollHero(dice, () => "Aino"))).toMatchObject({
    ...{ name: "Aino", beef: 2, brains: 28, hammer: 11, coruba: 10, hp: 7, maxHp: 7, cash: 70 },
    hitDice: { count: 2, sides: 12 },
  });
});

test("a stored game is checked", () => {
  const game = JSON.parse(JSON.stringify(startGame(ralph)));
  expect(checkGame(game)).toEqual({ ok: true, game });
  const pathOf = (changes) => checkGame({ ...game, ...changes }).errors[0].path;
  const changes = [
    { encounter: 4 },
    { phase: "loot" },
    { hero: { ...game.hero, hp: 0 } },
    { rules: 1 },
    { adventure: {} },
  ];
  expect(changes.map(pathOf)).toEqual(["encounter", "stage", "hero.hp", "rules", "adventure.hero"]);
});

test("only the impossible has chance 0, and only the certain 1", () => {
  const oddsOf = (...quest) => exactOdds(startGame(adventure(...quest))).odds;
  const gauntlet = Array.from({ length: 400 }, () => [
    { ...scores(28), hp: 30 },
    { level: 19, damage: 99 },
  ]);
  expect(oddsOf({ hp: 1 }, ...gauntlet).winProbability).toBeGreaterThan(0);
  const walkover = oddsOf({ ...scores(28), hp: 9999 }, [{ ...scores(1), hp: 1 }, { level: 9 }]);
  expect(walkover.winProbability).toBeLessThan(1);
  expect(walkover.encounters[0].dieInChallenge).toBe(0);
});
