import { expect, test } from "vitest";
import { workshop } from "./helpers.ts";

test.each([
  ["reckless", 0.087435504494],
  ["steady", 0.188896719799],
  ["best", 0.188896719799],
])("ralph under %s has the reference chance, and all endings sum to 1", (policy, chance) => {
  const { method, winProbability, encounters } = workshop().json(`odds ralph --policy ${policy}`);
  expect([method, winProbability]).toEqual(["exact", expect.closeTo(chance, 11)]);
  expect(Object.keys(encounters[0])).toEqual(["reach", "dieInBattle", "dieInChallenge", "meanHp"]);
  const deaths = encounters.reduce((sum, each) => sum + each.dieInBattle + each.dieInChallenge, 0);
  expect(deaths + winProbability).toBeCloseTo(1, 11);
});

test("the report names the chance and the deadliest place", () => {
  expect(workshop().run("odds ralph").stdout).toMatch(
    /^Ralph the Rogue wins 18\.89%.*exact.*Deadliest: Fighter1/s,
  );
});

test.each([
  ["cellar", 0.8],
  ["lighthouse", 0.5],
  ["winter", 0.2],
])("%s is won about %d of the time, is sound, and advances its hero early", (name, chance) => {
  const { json } = workshop();
  expect(Math.abs(json(`odds ${name}`).winProbability - chance)).toBeLessThan(0.02);
  const [{ problems, adventure }] = json(`check ${name}`).files;
  expect(problems).toEqual([]);
  const firstHalf = adventure.encounters.slice(0, adventure.encounters.length / 2);
  const xp = firstHalf.reduce(
    (sum, { opponent, challenge }) => sum + opponent.xp + challenge.xp,
    adventure.hero.xp,
  );
  expect(xp).toBeGreaterThanOrEqual(10 * adventure.hero.level);
});

test("winter is clearly better under best play", () => {
  expect(workshop().json("odds winter --policy best").winProbability).toBeGreaterThan(0.4);
});

test.each(["steady", "best"])(
  "a simulation of %s is the same on any number of threads, and near the exact answer",
  { tags: "slow" },
  (policy) => {
    const { json } = workshop();
    const simulated = (more) => json(`odds lighthouse --policy ${policy} --simulate 100001 ${more}`);
    const one = simulated("--seed 1 --threads 1");
    expect(simulated("--seed 1 --threads 3")).toEqual(one);
    expect(simulated("--seed 2").winProbability).not.toBe(one.winProbability);
    expect(one).toMatchObject({ method: "simulation", games: 100001, policy });
    const standardError = Math.sqrt(0.25 / 100001);
    expect(
      Math.abs(one.winProbability - json(`odds lighthouse --policy ${policy}`).winProbability),
    ).toBeLessThan(4 * standardError);
    expect(one.winInterval[1] - one.winInterval[0]).toBeCloseTo(2 * 1.96 * standardError, 3);
  },
);

test("past the budget it says so, and names the policy that it simulates", () => {
  const giant =
    "Giant:10:10:20:10:10:10:100:1000:1:0:0:None:x\n1\nRat:1:1:1:1:1:1:1:1:1:1000:0:None:x\nDoor\nA door.\nBeef:1:1:1:1\n";
  const { stdout, stderr, status } = workshop({ giant }).run(
    "odds giant --policy best --simulate 100 --json",
  );
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/than its budget; the figures are those of the steady policy/),
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ method: "simulation", upperBound: 1, games: 100 });
});
