import { describe, expect, test } from "vitest";
import { findOdds, generateAdventure, tuneGame } from "../src/author/index.ts";
import { fileOf, read, story, textOf } from "./helpers.ts";

const chanceOf = async (source) => (await findOdds(read(source))).winProbability;
const generated = (seed) => generateAdventure({ encounters: 6, winRate: 0.5, seed }).text;

describe("tune", () => {
  const sources = ["cellar", "lighthouse", "winter", "sauna", "salt", "ferry"].map((name) => [
    name,
    textOf(name),
  ]);
  const cases = [...sources, ["generated 1", generated(1)], ["generated 4", generated(4)]].flatMap((source) =>
    [0.3, 0.6, 0.8].map((rate) => [source[0], rate, source[1]]),
  );

  test.each(cases)(
    "%s to %d changes only a few digits, plausibly",
    { tags: "slow" },
    async (_, winRate, text) => {
      const { source, changes, reached, obstacles } = tuneGame(read(text), { winRate });
      expect([reached, obstacles]).toEqual([true, []]);
      expect(Math.abs((await chanceOf(source)) - winRate)).toBeLessThanOrEqual(0.01);
      expect(source.replace(/\d+/g, "0")).toBe(text.replace(/\d+/g, "0"));
      expect(changes.length).toBeLessThan(text.match(/\d+/g).length / 2.5);
      for (const { from, to } of changes)
        expect(+to >= Math.floor(from / 2) && +to <= Math.max(2 * from, +from + 15)).toBe(true);
    },
  );

  test.each([
    ["lighthouse", 0.6],
    ["cellar", 0.3],
    ["winter", 0.5],
  ])("%s to %d, rising, is riskiest at its end", async (name, winRate) => {
    const odds = await findOdds(read(tuneGame(fileOf(name), { winRate, curve: "rising" }).source));
    const risks = odds.encounters.map((each) => (each.dieInBattle + each.dieInChallenge) / each.reach);
    const sum = (some) => some.reduce((a, b) => a + b);
    expect(Math.abs(odds.winProbability - winRate)).toBeLessThanOrEqual(0.01);
    expect(risks.at(-1)).toBe(Math.max(...risks));
    expect(sum(risks.slice(-(risks.length >> 1)))).toBeGreaterThan(
      1.5 * sum(risks.slice(0, risks.length >> 1)),
    );
  });

  test("flat evens the risks out", async () => {
    const spread = ({ encounters }) =>
      Math.max(...encounters.map((each) => (each.dieInBattle + each.dieInChallenge) / each.reach));
    const tuned = tuneGame(fileOf("lighthouse"), { winRate: 0.5, curve: "flat" });
    expect([
      tuned.reached,
      spread(await findOdds(read(tuned.source))) < 0.6 * spread(await findOdds(fileOf("lighthouse"))),
    ]).toEqual([true, true]);
  });

  test.each(
    ["ferry", "cellar"].flatMap((name) =>
      [{ curve: "flat" }, { curve: "rising" }, { policy: "reckless" }, { policy: "best" }].map((request) => [
        name,
        request,
      ]),
    ),
  )("%s takes %j", async (name, request) => {
    const { source, winProbability } = tuneGame(fileOf(name), { winRate: 0.7, ...request });
    expect(winProbability).toBeCloseTo(0.7, 1.69);
    expect((await findOdds(read(source), request)).winProbability).toBeCloseTo(winProbability, 10);
  });

  test("opens a way that was impassable", () => {
    expect(
      tuneGame(story("## A\n@challenge C: beef 23, damage 3\n@challenge D: brains 22, damage 3\n@win"), {
        winRate: 0.6,
      }).reached,
    ).toBe(true);
  });

  test("says what stands in the way", () => {
    const { reached, obstacles, winProbability, before } = tuneGame(fileOf("ralph"), { winRate: 0.8 });
    expect([reached, winProbability > before, obstacles[0]]).toEqual([
      false,
      true,
      expect.stringContaining("Backfires"),
    ]);
  });

  test.each(["utf8", "utf16le"])("keeps every other byte of %s with CRLF", (encoding) => {
    const dress = (text) =>
      Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n").replace("Goblin", "Mörkö 2")}`, encoding);
    const { source } = tuneGame(read(dress(textOf("cellar"))), { winRate: 0.5 });
    expect(Buffer.from(source)).toEqual(dress(tuneGame(fileOf("cellar"), { winRate: 0.5 }).source));
  });
});
