// Play and the solver must agree on any table that can be written, not only on ours.
import { afterEach, expect, test, vi } from "vitest";
import { adventure, seededDice, weapon } from "./builders.ts";

async function engineWith(changes) {
  vi.resetModules();
  vi.doMock("../src/rules/attack-table.ts", async (original) => {
    const real = await original();
    const ATTACK_TABLE = real.ATTACK_TABLE.map((row) => ({
      ...row,
      effect: changes[row.result] ?? row.effect,
    }));
    return { ...real, ATTACK_TABLE };
  });
  return { ...(await import("../src/index.ts")), ...(await import("../src/adventure/odds/index.ts")) };
}
afterEach(() => vi.doUnmock("../src/rules/attack-table.ts"));

const wound = (victim, count, sides, bonus = 0, minimum = 1) => ({
  type: "wound",
  victim,
  dice: { count, sides, bonus, minimum },
});
const quest = adventure({ hp: 30, hammer: 18, weapon: weapon("mega") }, [
  { hp: 22, beef: 4, weapon: weapon("beefy") },
]);

test.each([
  ["a bonus on each die", { hit: wound("defender", 3, 4, 5), selfHit: wound("attacker", 3, 6, -2, 2) }],
  ["larger modifiers", { nearMiss: { type: "modify", amount: -9 }, miss: { type: "modify", amount: 7 } }],
  ["a blow of hundreds", { scratch: wound("defender", 30, 20) }],
  ["no death outright", { backfire: { type: "jam" }, instantKill: { type: "none" } }],
])("exact and simulated odds agree with %s", async (_, changes) => {
  const winChance = (engine) => engine.exactOdds(engine.startGame(quest)).odds.winProbability;
  const usual = winChance(await engineWith({}));
  const engine = await engineWith(changes);
  const dice = seededDice(1);
  const blocks = Array.from({ length: 30 }, () =>
    engine.simulateBlock(engine.startGame(quest), "steady", dice),
  );
  const { winProbability } = engine.estimateOdds(blocks.reduce(engine.mergeTallies));
  expect(Math.abs(winChance(engine) - winProbability)).toBeLessThan(0.004);
  expect(Math.abs(usual - winProbability)).toBeGreaterThan(0.006);
});

test("a row that heals is refused", async () => {
  const engine = await engineWith({ selfHit: wound("attacker", 1, 4, -9, -9) });
  expect(() => engine.exactOdds(engine.startGame(quest))).toThrow("none to heal");
});
