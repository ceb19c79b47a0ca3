import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CliError } from "@pelikone/cli-kit";
import { DEFAULT_RULES } from "@pelikone/combat-engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { newSession } from "../src/play/session.ts";
import { formatSave, parseSave } from "../src/save/codec.ts";
import { adventureOf, playWith, textOf, workshop } from "./helpers.ts";

const format1 = readFileSync(new URL("fixtures/format-1.save.json", import.meta.url), "utf8");
const edited = (change) => {
  const save = JSON.parse(format1);
  change(save);
  return JSON.stringify(save);
};
const reopened = (session) => parseSave(Buffer.from(formatSave(session)), "save");
const zeros = "0\n".repeat(100);

test("a save of format 1 opens whole, and plays to its end", () => {
  expect(JSON.parse(formatSave(parseSave(Buffer.from(format1), "save")))).toEqual(JSON.parse(format1));
  const { stdout, status } = workshop({ old: format1 }).run("resume old", zeros);
  expect(stdout).toMatch(/encounter 6 of 7\n +Tuuli the Ferrywoman has 30\/50 hp.*\nSummary\n/s);
  expect(status).toBe(0);
});

test("a game resumed at every prompt equals the unbroken one", async () => {
  const names = fc.constantFrom("cellar", "lighthouse", "winter", "ralph");
  // "2" is left out: the shop is a page of the camp's menu, and a save there resumes at the camp.
  const answers = fc.array(fc.constantFrom("0", "0", "1", "3"), { minLength: 60, maxLength: 60 });
  const phases = new Set();
  await fc.assert(
    fc.asyncProperty(names, fc.bigInt(), answers, async (name, seed, script) => {
      let broken = newSession(adventureOf(name), DEFAULT_RULES, seed);
      const unbroken = { ...newSession(adventureOf(name), DEFAULT_RULES, seed), id: broken.id };
      await playWith(unbroken, [...script]);
      for (const answer of script) {
        await playWith(broken, [answer]);
        phases.add(broken.game.phase);
        broken = reopened(broken);
      }
      expect(JSON.parse(formatSave(broken))).toEqual(JSON.parse(formatSave(unbroken)));
    }),
    { numRuns: 25 },
  );
  expect([...phases]).toEqual(expect.arrayContaining(["camp", "loot", "attribute", "lost"]));
});

test("a save holds its adventure and its rules", () => {
  const { run, cwd } = workshop({ "q.adv": textOf("cellar"), "r.json": '{"xpPerLevel": 3}' });
  const whole = run("q.adv --seed 3 --rules r.json", `1\n${zeros}`).stdout;
  expect(run("q.adv --seed 3 --rules r.json", "1\nsave\nquit\n").stdout).toContain(
    "opigs resume q.save.json",
  );
  for (const name of ["q.adv", "r.json"]) rmSync(join(cwd, name));
  const fromBattle = (text) => text.slice(text.indexOf("Going on"));
  expect(fromBattle(run("resume q.save.json", zeros).stdout)).toBe(fromBattle(whole));
  expect(whole).toContain("Modifying");
});

test("a save replaces only an earlier save of the same game", () => {
  const { run, read, cwd } = workshop({ notes: "mine", "ralph.save.json": format1 });
  expect(run("ralph --save notes")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("will not replace notes"),
  });
  expect(run("ralph", "save notes\nsave\n1\nsave\nquit\n").stderr).toContain("will not replace notes");
  expect(readdirSync(cwd).sort()).toEqual(["notes", "ralph-2.save.json", "ralph.save.json"]);
  expect([read("notes"), read("ralph.save.json")]).toEqual(["mine", format1]);
  expect(JSON.parse(read("ralph-2.save.json")).state.restsLeft).toBe(0);
});

test("replay tells the log as it is stored, and rolls nothing", () => {
  const forged = edited((save) => {
    save.log.find(({ type }) => type === "attacked").roll = 777;
  });
  const { run, read } = workshop({ forged });
  expect(run("replay forged").stdout).toContain("Attack Roll 777");
  expect(read("forged")).toBe(forged);
});

test("the replay of a finished game has every roll that its player saw", () => {
  const { run } = workshop();
  const rolls = ({ stdout }) => stdout.match(/Attack Roll -?\d+|rolls a \d+|(Victory|Defeat).*/g);
  const played = rolls(run("cellar --auto --seed 3 --save done"));
  expect(played.length).toBeGreaterThan(5);
  expect(rolls(run("replay done"))).toEqual(played);
});

test.each([
  [format1.slice(0, 500), "save:1:501: this is not JSON"],
  ["{}", "is not an OPIGS save"],
  [edited((save) => (save.version = 2)), "it needs a newer opigs"],
  [edited((save) => (save.state.hero.hp = "30")), "state.hero.hp is missing or wrong"],
  [edited((save) => (save.state.encounter = 7)), "state.encounter does not fit"],
  [edited((save) => (save.rules.challengeDie = 0)), "in its rules, challengeDie"],
  [edited((save) => (save.generator = {})), "is damaged"],
])("a bad save is named and left alone: %#", (save, message) => {
  const { run, read } = workshop({ save });
  expect(run("resume save")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(read("save")).toBe(save);
});

test("a mutated save is refused by name, or plays to its end", async () => {
  const tokens = [...format1.matchAll(/"[^"]*"|-?\d+|true|false|null/g)];
  const state = tokens.filter(
    ({ index }) => index > format1.indexOf('"rules"') && index < format1.indexOf('"generator"'),
  );
  const values = [
    "0",
    "-1",
    "1",
    "6",
    "0.5",
    "1e9",
    "1e400",
    "null",
    "[]",
    "{}",
    '""',
    '"loot"',
    '"attribute"',
    '"won"',
    '"lost"',
    '"battle"',
    "",
    ",",
  ];
  const mutation = fc.tuple(
    fc.oneof(fc.constantFrom(...tokens), fc.constantFrom(...state)),
    fc.constantFrom(...values),
  );
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(mutation, async ([token, value]) => {
      const text = format1.slice(0, token.index) + value + format1.slice(token.index + token[0].length);
      try {
        const session = { ...parseSave(Buffer.from(text), "save"), shown: 0 };
        outcomes.add((await playWith(session, [..."00123".repeat(500)])).ending);
      } catch (error) {
        if (!(error instanceof CliError && error.message.startsWith("save"))) throw error;
        outcomes.add("refused");
      }
    }),
    { numRuns: 600 },
  );
  expect([...outcomes].sort()).toEqual(["over", "refused"]);
});
