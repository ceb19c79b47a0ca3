import { describe, expect, test } from "vitest";
import { textOf, workshop } from "./helpers.ts";

const ralph = textOf("ralph");

describe("check", () => {
  test("reports every problem of every file, with its place, a caret and a hint", () => {
    const bad = ralph.replace("Coruba:1", "Hamer:1").replace("Wimpy", "Wimpi");
    const { run, json } = workshop({ bad, good: ralph });
    const { stdout, status } = run("check bad missing good");
    expect(stdout).toMatch(/bad:6:1: error: .*"Hamer".*\n.*Hamer:1:1:1:0\n.*\^.*did you mean Hammer\?/s);
    expect(stdout).toMatch(/bad:15:40: error.*bad: 2 errors.*cannot read missing.*good: ok, 4 encounters/s);
    expect(status).toBe(1);
    expect(json("check bad good")).toMatchObject({
      ok: false,
      files: [
        {
          file: "bad",
          ok: false,
          problems: [
            { line: 6, column: 1 },
            { line: 15, column: 40 },
          ],
        },
        { file: "good", ok: true, problems: [] },
      ],
    });
  });

  test("labels each field of a good file", () => {
    const { stdout, status } = workshop().run("check ralph");
    expect(stdout).toMatch(
      /^Hero: Ralph the Rogue\n.*Hit Points: 10\/14\n.*Beef: 17\n +Brains: 23\n +Hammer: 13\n +Coruba: 26\n/s,
    );
    expect(stdout).toMatch(/Opponent 4: Fighter1\n.*Challenge 4: Door\n/s);
    expect(status).toBe(0);
  });

  test.each([
    ["attribute-range", 1, ralph.replace(":17:", ":29:")],
    ["hp-over-maximum", 1, ralph.replace(":10:14:", ":14:10:")],
    ["impassable", 18, ralph.replace("HAMMER:15", "HAMMER:21")],
    // Hammer 17 has no bonus; the 10 xp before the door can raise it to 18, which has +1.
    [
      "needs-advancement",
      18,
      ralph.replace("HAMMER:15", "HAMMER:21").replace(":13:", ":17:").replace(":4:1:50", ":4:9:50"),
    ],
  ])("warns of %s, and passes the file", (code, line, file) => {
    expect(workshop({ file }).json("check file")).toMatchObject({
      ok: true,
      files: [{ problems: [{ severity: "warning", code, line }] }],
    });
  });
});

describe("generate", () => {
  test.each([0.2, 0.5, 0.8].flatMap((rate) => [1, 5, 20].map((count) => [rate, count])))(
    "a win rate of %d in %d encounters",
    (rate, count) => {
      const { stdout: made, status } = workshop().run(
        `generate --encounters ${count} --win-rate ${rate} --seed 1`,
      );
      const { json } = workshop({ made });
      const odds = json("odds made");
      expect([status, odds.method, odds.encounters.length]).toEqual([0, "exact", count]);
      expect(Math.abs(odds.winProbability - rate)).toBeLessThanOrEqual(0.02);
      const { hero, encounters } = json("check made").files[0].adventure;
      expect(["1d20", "2d12", "3d10", "4d8", "5d6", "6d4"]).toContain(
        `${hero.hitDice.count}d${hero.hitDice.sides}`,
      );
      expect(new Set(encounters.map(({ opponent }) => opponent.name)).size).toBeGreaterThan(count * 0.7);
    },
  );

  test("a seed repeats an adventure", () => {
    const made = (seed) => workshop().run(`generate --encounters 2 --seed ${seed}`).stdout;
    expect(made(4)).toBe(made(4));
    expect(made(4)).not.toBe(made(5));
  });

  test("a rate out of reach gives the nearest, and says so", () => {
    const { stdout: made, stderr, status } = workshop().run("generate --encounters 0 --win-rate 50%");
    expect([status, stderr]).toEqual([1, expect.stringMatching(/50\.0% could not be reached; .* 100\.0%/)]);
    expect(workshop({ made }).json("odds made").winProbability).toBe(1);
  });
});

test.each(["tune ralph --win-rate 0.3 --output notes", "book sauna --key notes"])(
  "%s keeps the file that it would replace",
  (command) => {
    const { run, read } = workshop({ notes: "my notes" });
    expect(run(command).stderr).toContain("the earlier notes is kept as notes.1.bak");
    expect([read("notes.1.bak"), run(command).stderr.includes("kept")]).toEqual(["my notes", false]);
  },
);
