import { expect, test } from "vitest";
import { attributeBonus, play, startGame } from "../src/index.ts";
import { adventure, weapon, withDice } from "./builders.ts";

function battle(hero, opponent, script) {
  const start = startGame(adventure(hero, [opponent, { level: 99 }]));
  const { events, game } = withDice(script, (dice) => play(start, { type: "go" }, dice));
  const ofType = (type) => events.filter((event) => event.type === type);
  return {
    game,
    attacks: ofType("attacked"),
    rounds: ofType("roundEnded"),
    winner: ofType("battleEnded")[0].winner,
  };
}

test("the bonus table", () => {
  const expected = "-4 -4 -4 -3 -3 -2 -2 -2 -1 -1 -1 -1 -1 0 0 0 0 0 1 1 1 1 1 2 2 2 3 3 4 4 4";
  expect(Array.from({ length: 31 }, (_, score) => attributeBonus(score)).join(" ")).toBe(expected);
});

// The hero has Beef +1 and a weapon of +2. The opponent then throws 5, and the hero ends it with 12.
test.each([
  ["d12=11 d10=10 d10=3", "criticalHit", 20, 4, 5],
  ["d12=10 d8=8 d8=1", "excellentHit", 20, 8, 5],
  ["d12=9 d6=6 d6=2", "goodHit", 20, 9, 5],
  ["d12=8 d4=4 d4=1", "hit", 20, 12, 5],
  ["d12=7 d4=3", "scratch", 20, 14, 5],
  ["d12=5", "miss", 20, 20, 5],
  ["d12=3 d4=4 d4=2", "selfHit", 14, 20, 5],
  ["d12=2", "jam", 20, 20, 5],
  ["d12=4", "badMiss", 20, 20, 6],
  ["d12=6", "nearMiss", 20, 20, 4],
])("%s is a %s", (script, result, hp, opponentHp, nextRoll) => {
  const finish = nextRoll === 6 ? "d12=2" : "d12=12";
  const { attacks, rounds } = battle({ beef: 18, weapon: weapon("normal") }, {}, `${script} d12=5 ${finish}`);
  expect([attacks[0].result, attacks[1].roll]).toEqual([result, nextRoll]);
  expect(rounds[0]).toMatchObject({ hp, opponentHp });
});

test.each([
  [15, "d12=12", 12, "instantKill", "hero"],
  [28, "d12=12", 16, "instantKill", "hero"],
  [15, "d12=1", 1, "backfire", "opponent"],
  [1, "d12=1", -3, "backfire", "opponent"],
])("Hammer %d and %s roll %d: %s", (hammer, script, roll, result, winner) => {
  expect(battle({ hammer, hp: 999 }, { hp: 999 }, script)).toMatchObject({
    attacks: [{ roll, result }],
    winner,
  });
});

test("a modifier is used up by one roll", () => {
  const { attacks } = battle({}, {}, "d12=6 d12=6 d12=5 d12=5 d12=12");
  expect(attacks.map((attack) => attack.roll)).toEqual([6, 5, 5, 5, 12]);
});

test("natural damage is at least 0, and the weapon adds to that", () => {
  const { attacks, rounds } = battle({ beef: 1, weapon: weapon("mega") }, {}, "d12=7 d4=1 d12=1");
  expect([attacks[0].damage, rounds[0].opponentHp]).toEqual([{ natural: 0, weapon: 4 }, 0]);
});

test("a jam lasts for the battle, and no longer", () => {
  const { attacks, game } = battle({ weapon: weapon("beefy") }, {}, "d12=2 d12=5 d12=7 d4=2 d12=5 d12=12");
  expect(attacks[2]).toMatchObject({ weapon: null, damage: { natural: 2, weapon: 0 } });
  expect(game.hero.weapon.type).toBe("beefy");
});

test("hit points go below zero, and exactly zero is death too", () => {
  expect(battle({ hp: 3 }, {}, "d12=5 d12=8 d4=4 d4=4").game).toMatchObject({
    phase: "lost",
    stage: "battle",
    hero: { hp: -5 },
  });
  expect(battle({ hp: 2 }, {}, "d12=3 d4=1 d4=1").winner).toBe("opponent");
});

test("an opponent that kills itself still pays", () => {
  expect(battle({}, { xp: 3, cash: 7 }, "d12=5 d12=1").game.hero).toMatchObject({ xp: 3, cash: 7 });
});
