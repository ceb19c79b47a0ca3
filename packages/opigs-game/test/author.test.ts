import { describe, expect, test } from "vitest";
import { explainGame, findOdds, lintGame, mapOf, mermaidOf, withHero } from "../src/author/index.ts";
import { fileOf, read, story, textOf } from "./helpers.ts";

const chanceOf = async (source, policy) => (await findOdds(read(source), { policy })).winProbability;

describe("check", () => {
  // So many ways through that only the rough pass is left.
  const maze = Array.from(
    { length: 20 },
    (_, at) =>
      `## M${at}\n- a -> N${at}\n- b -> M${at + 1}\n## N${at}\n@gain hp 1, xp 1, cash ${2 ** at}\n-> M${at + 1}\n`,
  );
  const shop = "## M20\n- a -> W (costs 1000000)\n- b -> W\n## W\n@win";
  const codesOf = (body) =>
    lintGame(`# T\n@hero H: hp 20, cash 30\n${body}\n`).problems.map(({ code }) => code);

  test.each([
    ["## A\n-> Z\n## B\n-> Z", ["unreachable-scene"]],
    ["## A\n@test beef 1 -> Z\n-> B\n## B\n@lose", ["unreachable-step", "unreachable-ending"]],
    ["## A\n- a -> Z (needs key)\n- b -> Z", ["item-never-gained"]],
    ["## A\n@gain item key\n-> Z", ["item-never-used"]],
    ["## A\n@gain item key\n- a -> Z (without key)\n- b -> Z", ["unreachable-choice"]],
    ["## A\n- a -> B (costs 20)\n- b -> Z\n## B\n- a -> Z (costs 11)\n- b -> Z", ["price-too-high"]],
    [
      "## A\n- a -> B\n- b -> C\n## B\n@gain item x\n-> D\n## C\n@gain item y\n-> D\n## D\n- a -> Z (needs x, needs y)\n- b -> Z",
      ["unreachable-choice"],
    ],
    ["## A\n@gain xp 10\n@challenge C: brains 21\n-> Z", []],
  ])("%j has %j, in a small story and a vast one", (body, codes) => {
    expect(codesOf(`${body}\n## Z\n@win`)).toEqual(codes);
    expect(codesOf(`${body}\n## Z\n-> M0\n${maze.join("")}${shop}`)).toEqual(codes);
  });

  test.each([
    ["@challenge C: brains 21", "impassable"],
    ["@gain xp 10\n@challenge C: brains 21\n@challenge D: beef 21", "impassable"],
    ["@damage 15\n@damage 5", "unreachable-step"],
  ])("a story with %j cannot be won", (steps, code) => {
    expect(codesOf(`## A\n${steps}\n@win`)).toEqual(["cannot-be-won", code]);
  });
});

test("a map keeps names as text", () => {
  const chart = mermaidOf(mapOf(story('## A "b" <i>\n- x | y --; z -> end\n## end\n@win')));
  expect(chart).toContain(
    's0["A #34;b#34; #60;i#62;"]\n  s1(["end"]):::win\n  s0 -->|"x #124; y --#59; z"| s1',
  );
});

describe("odds", () => {
  test("names each cause, by arithmetic", async () => {
    // Nobody can lose a million hit points, so the duel ends in a 12 or a 1. These mirror each other.
    const { places } = await findOdds(
      read(
        "H:15:15:15:15:999999:999999:1:4:1:0:7:None:x\n1\nF:15:15:15:15:999999:999999:1:4:1:0:5:None:x\nC\nD\nBeef:11:500000:0:0",
      ),
    );
    const [battle, challenge] = places;
    expect(battle.causes.instantKill + battle.causes.backfire).toBeCloseTo(0.5, 9);
    expect(battle.causes.backfire).toBeGreaterThan(battle.causes.instantKill);
    expect(challenge).toMatchObject({
      reach: expect.closeTo(0.5, 9),
      risk: expect.closeTo(0.25, 9),
      meanLevel: expect.closeTo(1, 9),
      meanCash: expect.closeTo(12, 9),
    });
  });

  test("takes another hero by name, by line or from a file", async () => {
    const ferry = fileOf("ferry");
    expect((await findOdds(withHero(ferry, "veikko").file)).winProbability).toBeCloseTo(
      (await findOdds(ferry)).heroes[1].winProbability,
      12,
    );
    expect(withHero(ferry, "Bo: hp 9, item PASS").file.story.heroes).toMatchObject([
      { hp: 9, items: ["pass"] },
    ]);
    expect(withHero(fileOf("ralph"), fileOf("winter")).file.adventure.hero.name).toContain("Aarre");
    expect(withHero(ferry, "nobody").errors[0].message).toContain("Aino the Smith");
  });
});

describe("explain", () => {
  test.each([
    ["lighthouse", "steady"],
    ["ralph", "best"],
    ["ferry", "steady"],
    ["ferry", "best"],
  ])("making any edit of %s gives the figure under %s", { tags: "slow" }, async (name, policy) => {
    const { winProbability, levers } = explainGame(fileOf(name), { policy });
    const effects = levers.map((lever) => Math.abs(lever.winProbability - winProbability));
    expect([levers.length > 60, effects]).toEqual([true, effects.toSorted((a, b) => b - a)]);
    for (const { line, column, from, to, winProbability: promised } of levers) {
      const lines = textOf(name).split("\n");
      expect(lines[line - 1].startsWith(from, column - 1)).toBe(true);
      lines[line - 1] =
        lines[line - 1].slice(0, column - 1) + to + lines[line - 1].slice(column - 1 + from.length);
      expect(await chanceOf(lines.join("\n"), policy)).toBeCloseTo(promised, 10);
    }
  });

  test("takes the steps that the manual says, and names what does nothing", () => {
    const { levers, idle } = explainGame(fileOf("ralph"));
    const steps = (line, field) =>
      levers.flatMap((each) => (each.line === line && each.field === field ? each.to : [])).sort();
    expect([steps(15, "hammer"), steps(15, "hp"), steps(15, "weapon.type"), steps(18, "level")]).toEqual([
      ["12", "18"],
      ["12", "8"],
      ["None", "Normal"],
      ["14", "16"],
    ]);
    expect(idle).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ line: 15, field: "brains", neverRead: true }),
        expect.objectContaining({ line: 18, field: "cash", neverRead: false }),
      ]),
    );
  });

  test("names the choices that are never best, or make no difference", () => {
    const { choices } = explainGame(
      story("## A\n- safe -> B\n- doom -> L\n## B\n- left -> W\n- right -> W\n## L\n@lose\n## W\n@win"),
    );
    expect(choices.map(({ label, verdict }) => `${label} ${verdict}`)).toEqual([
      "doom never-best",
      "left no-difference",
      "right no-difference",
    ]);
  });
});
