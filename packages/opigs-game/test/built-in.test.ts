import { describe, expect, test } from "vitest";
import { findOdds, lintGame } from "../src/author/index.ts";
import { BUILT_IN, createAdvisor, startSession } from "../src/index.ts";
import { fileOf } from "./helpers.ts";

test("the list keeps its order, and no built-in game has a warning", () => {
  expect(BUILT_IN.map(({ name }) => fileOf(name).kind).join()).toBe(
    "story,story,adventure,adventure,adventure,adventure,story",
  );
  expect(BUILT_IN.flatMap(({ text }) => lintGame(text).problems)).toEqual([]);
});

describe("the long story", () => {
  const salt = fileOf("salt");

  test("has its size, and is won by steady play 25-45% of the time", async () => {
    const { winProbability, heroes, endings, scenes } = await findOdds(salt);
    expect([heroes.length, endings.length, scenes.length >= 40]).toEqual([3, 5, true]);
    expect(Math.abs(winProbability - 0.35)).toBeLessThan(0.1);
  });

  test("rewards best play, which takes each hero a different way and uses every kind of decision", {
    tags: "slow",
  }, async () => {
    const advisor = createAdvisor({ notice: (message) => expect.unreachable(message) });
    const start = startSession(salt, { id: "", seed: 0 });
    const chances = advisor.hints(start).map(({ winProbability }) => winProbability);
    expect(Math.min(...chances)).toBeGreaterThan((await findOdds(salt)).winProbability + 0.25);
    const GAMES = 200;
    const routes = [];
    for (const index of chances.keys()) {
      const [taken, visits] = [new Set(), new Map()];
      let weighty = 0;
      for (let seed = 0; seed < GAMES; seed++) {
        const session = startSession(salt, { id: "", seed });
        session.play({ type: "hero", index });
        while (session.menu()) {
          const worth = advisor.hints(session).map(({ winProbability }) => winProbability);
          const choice = advisor.choose(session, "best");
          if (Math.max(...worth) - Math.min(...worth) >= 0.01) weighty++;
          taken.add(choice.attribute && choice.attribute !== "hammer" ? "otherRaise" : choice.type);
          const way = `${session.game.scene}.${choice.index}`;
          if (choice.type === "choose") visits.set(way, (visits.get(way) ?? 0) + 1);
          session.play(choice);
        }
      }
      expect(weighty / GAMES).toBeGreaterThanOrEqual(8);
      if (chances[index] === Math.max(...chances))
        expect([...taken]).toEqual(expect.arrayContaining(["flee", "buyPotion", "otherRaise"]));
      routes.push(
        [...visits]
          .flatMap(([way, count]) => (count > GAMES / 2 ? way : []))
          .sort()
          .join(),
      );
    }
    expect(new Set(routes).size).toBe(3);
  });
});
