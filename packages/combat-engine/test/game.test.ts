import fc from "fast-check";
import { expect, test } from "vitest";
import {
  checkRules,
  choicesOf,
  isOver,
  play,
  policyChoice,
  startGame,
  WEAPON_TYPES,
  weaponDamage,
  weaponPrice,
} from "../src/index.ts";
import { adventure, anyAdventure, anyRules, scores, seededDice, weapon, withDice } from "./builders.ts";

const [go, rest, take] = ["go", "rest", "take"].map((type) => ({ type }));
const raise = (attribute) => ({ type: "raise", attribute });
const step = (game, choice, script = "") => withDice(script, (dice) => play(game, choice, dice));
const types = ({ events }) => events.map((event) => event.type);

test("the weapon table", () => {
  expect(WEAPON_TYPES.map(weaponDamage)).toEqual([0, 1, 2, 3, 4]);
  expect(WEAPON_TYPES.slice(1).map(weaponPrice)).toEqual([50, 150, 500, 1500]);
});

test.each([
  [2, 30, 17],
  [20, 30, 30],
  [40, 30, 40],
])("one rest from %d of %d gives %d", (hp, maxHp, expected) => {
  const { game } = step(startGame(adventure({ hp, maxHp }, [])), rest);
  expect([game.hero.hp, choicesOf(game)]).toEqual([expected, [go]]);
});

test("camp sells better weapons that the hero can afford, with no trade-in", () => {
  const start = startGame(adventure({ cash: 520, weapon: weapon("wimpy") }, []));
  expect(choicesOf(start).flatMap((choice) => choice.weapon ?? [])).toEqual(["normal", "beefy"]);
  expect(step(start, { type: "buy", weapon: "beefy" }).game.hero).toMatchObject({
    cash: 20,
    weapon: { type: "beefy" },
  });
  for (const choice of [{ type: "buy", weapon: "mega" }, take, raise("beef"), { type: "fly" }]) {
    expect(() => step(start, choice)).toThrow("is not a choice");
  }
});

test("after a battle come the reward, the weapon, each level, and then the challenge", () => {
  const start = startGame(adventure({ hp: 5, maxHp: 20 }, [{ xp: 20, weapon: weapon("wimpy") }]));
  const fought = step(start, go, "d12=12");
  expect([types(fought).at(-1), fought.game.phase]).toEqual(["rewarded", "loot"]);
  expect(step(fought.game, { type: "leave" }, "d4=3").game.hero.weapon.type).toBe("none");
  const second = step(step(fought.game, take, "d4=3").game, raise("beef"), "d4=1");
  const last = step(second.game, raise("beef"), "d20=1");
  expect(types(last)).toEqual(["raised", "challengeBegan", "challengeRolled"]);
  expect(last.game).toMatchObject({
    phase: "won",
    hero: { level: 3, beef: 17, hp: 9, maxHp: 24, weapon: weapon("wimpy") },
  });
});

test("each hit die gives at least 1, and the last challenge can advance the hero", () => {
  const start = startGame(adventure({ coruba: 3, hitDice: { count: 2, sides: 6 } }, [{}, { xp: 10 }]));
  expect(step(start, go, "d12=12 d20=1 d6=1 d6=6").game).toMatchObject({
    phase: "attribute",
    hero: { maxHp: 24 },
  });
});

test("attributes stop at 28 and levels at 99", () => {
  const nearly = startGame(adventure({ ...scores(30), brains: 27 }, [{ xp: 10 }]), { attributeGain: 5 });
  const { game } = step(nearly, go, "d12=12 d4=1");
  expect(choicesOf(game)).toEqual([raise("brains")]);
  expect(step(game, raise("brains"), "d20=1").game.hero).toMatchObject({ brains: 28, beef: 30 });
  const top = startGame(adventure({ ...scores(28), level: 98 }, [{ xp: 5000 }]));
  expect(step(top, go, "d12=12 d4=1 d20=1").game).toMatchObject({ phase: "won", hero: { level: 99 } });
});

test("a challenge hurts until it is overcome, or kills", () => {
  const start = startGame(adventure({ hp: 10, beef: 18 }, [{}, { level: 15, damage: 5, cash: 9 }]));
  expect(step(start, go, "d12=12 d20=13 d20=14").game).toMatchObject({
    phase: "won",
    hero: { hp: 5, cash: 9 },
  });
  expect(step(start, go, "d12=12 d20=1 d20=1").game).toMatchObject({
    phase: "lost",
    stage: "challenge",
    hero: { cash: 0 },
  });
});

test("an impassable challenge is a defeat with no roll", () => {
  const { game, events } = step(
    startGame(adventure({}, [{}, { level: 13 }]), { challengeDie: 12 }),
    go,
    "d12=12",
  );
  expect([game.phase, events.at(-1)]).toEqual([
    "lost",
    { type: "challengeImpassable", encounter: 0, bestTotal: 12 },
  ]);
});

test("the policies", () => {
  const start = startGame(adventure({ cash: 200 }, []), { restsPerCamp: 2 });
  const steady = [];
  for (let game = start; steady.at(-1)?.type !== "go"; game = play(game, steady.at(-1), seededDice(1)).game) {
    steady.push(policyChoice(game, "steady"));
  }
  expect(steady).toEqual([rest, rest, { type: "buy", weapon: "normal" }, go]);
  expect(policyChoice(start, "reckless")).toEqual(go);
  const picks = [{}, { hammer: 28 }, { hammer: 28, beef: 28 }, { ...scores(28), brains: 1 }].map(
    (hero) => policyChoice({ ...startGame(adventure(hero, [])), phase: "attribute" }, "reckless").attribute,
  );
  expect(picks).toEqual(["hammer", "beef", "coruba", "brains"]);
});

test("any legal choices end the game, and play never changes its input", () => {
  fc.assert(
    fc.property(anyAdventure(5, 30), anyRules, fc.nat(), (quest, rules, seed) => {
      const dice = seededDice(seed);
      let game = startGame(quest, rules);
      for (let turn = 0; turn < 200 && !isOver(game); turn++) {
        const [previous, snapshot, choices] = [game, JSON.stringify(game), choicesOf(game)];
        game = play(game, choices[dice.roll(choices.length) - 1], dice).game;
        expect(JSON.stringify(previous)).toBe(snapshot);
      }
      expect([isOver(game), choicesOf(game)]).toEqual([true, []]);
    }),
  );
});

test("settings are checked", () => {
  expect(checkRules({ restsPerCamp: 0 }).rules).toEqual({
    challengeDie: 20,
    xpPerLevel: 10,
    attributeGain: 1,
    restsPerCamp: 0,
  });
  expect(
    checkRules({ challengeDie: 0, xpPerLevel: "10", rests: 2 }).errors.map(
      ({ code, setting }) => `${code} ${setting}`,
    ),
  ).toEqual(["bad-value challengeDie", "bad-value xpPerLevel", "unknown-setting rests"]);
  expect(checkRules([]).errors[0].code).toBe("not-an-object");
  expect(() => startGame(adventure({}), { attributeGain: 1.5 })).toThrow(
    "attributeGain must be a whole number",
  );
});
