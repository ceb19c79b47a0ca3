import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { opigs, textOf, workshop } from "./helpers.ts";

const ENDING = /\nSummary\n.*\n(Victory|Defeat): [^\n]+\n$/s;
const zeros = "0\n".repeat(100);

test("it asks for a file until one can be read, and lists the built-in ones", () => {
  const { run } = workshop({ "my quest.adv": textOf("ralph"), "bad.adv": "Ralph\n0\n" });
  const { stdout, stderr, status } = run("--seed 1", `missing.adv\nbad.adv\n\n'my quest.adv'\n${zeros}`);
  expect(stderr).toMatch(/cannot read missing.adv: no such file.*bad.adv:1:6: error/s);
  expect(stdout).toMatch(/cellar .*lighthouse .*winter .*ralph /s);
  expect([stdout, status]).toEqual([expect.stringMatching(ENDING), 0]);
});

test("a seed repeats a game, the chosen seed is shown, and 11 is not 111", () => {
  const { run } = workshop();
  const first = run("ralph --auto").stdout;
  expect(run(`ralph --auto --seed ${/^Seed: (\d+)/.exec(first)[1]}`).stdout).toBe(first);
  const rolls = (seed) => run(`winter --auto --seed ${seed}`).stdout.match(/Attack Roll -?\d+/g);
  expect(rolls(11)).not.toEqual(rolls(111));
});

test.each([
  ["reckless", false],
  ["steady", true],
  ["best", true],
])("--auto %s plays to the end, in plain text", (policy, rests) => {
  const { stdout, status } = workshop().run(`cellar --auto ${policy} --seed 3`);
  expect([stdout, status]).toEqual([expect.stringMatching(ENDING), 0]);
  expect(stdout.includes("rests and regains")).toBe(rests);
  expect(stdout).toMatch(/^[ -~\n]+$/);
});

test("best raises Brains where steady raises Hammer", () => {
  const { run } = workshop();
  expect(run("winter --auto steady --seed 2").stdout).not.toContain("Modifying Brains");
  expect(run("winter --auto best --seed 2").stdout).toContain("Modifying Brains");
});

test("--hints shows the reference chance beside the best choice", () => {
  expect(workshop().run("ralph --hints", "5\n").stdout).toMatch(/Rest +18\.89% to win/);
});

test("a file wins over the built-in adventure of its name", () => {
  expect(workshop({ cellar: textOf("ralph") }).run("cellar", "5\n").stdout).toContain("Ralph the Rogue");
});

test("through a pipe, quitting is fine, an early end is an error, and neither leaves a file", () => {
  const { run, cwd } = workshop();
  expect(run("ralph", "quit\n")).toMatchObject({ status: 0, stderr: "" });
  expect(run("ralph", "1\n")).toMatchObject({
    status: 1,
    stderr: "opigs: the input ended before the game did\n",
  });
  expect(run("")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("before an adventure was named"),
  });
  expect(readdirSync(cwd)).toEqual([]);
});

test("a closed stdout ends the game quietly", async () => {
  const { child, ended } = opigs.start(["winter", "--auto"]);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test("control characters reach no output", () => {
  const { run } = workshop({
    "esc.adv": textOf("ralph").replace("Bill", "\x1b[2J\x9b"),
    "bidi.adv": textOf("ralph").replace("Bill", "\u202e"),
  });
  for (const args of [
    "esc.adv",
    "check esc.adv",
    "check esc.adv --json",
    "bidi.adv --auto",
    "odds bidi.adv",
    "check bidi.adv",
    "\x1b[2J",
    "ralph",
  ]) {
    const { stdout, stderr } = run(args, "\x1b[2J\n");
    expect(stdout + stderr).toMatch(/^([^\p{Cc}\u202e]|\n)+$/u);
  }
});

test("--rules changes play and odds alike", () => {
  const { run, json } = workshop({ "rules.json": '\ufeff{"restsPerCamp": 0, "challengeDie": 12}' });
  expect(run("ralph --rules rules.json", "5\n").stdout).toContain("Rest (no rests left");
  expect(json("odds ralph --rules rules.json").winProbability).toBe(0);
});

test.each([
  ['{\n  "xpPerLevel": 5,\n}', "rules.json:3:1: this is not JSON"],
  ['{"xpPerLevel": ten}', "rules.json:1:16: this is not JSON"],
  ["", "rules.json:1:1: this is not JSON: it ends too soon"],
  ['{"xpPerLevel": 0}', "xpPerLevel must be a whole number from 1"],
  ['{"xp": 5}', '"xp" is not a setting'],
  [" ".repeat(70_000), "64 KiB"],
])("bad rules %#", (content, message) => {
  expect(workshop({ "rules.json": content }).run("ralph --rules rules.json")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test.each([
  "ralph --seed x",
  "ralph --auto=wild",
  "ralph extra",
  "ralph --auto --hints",
  "odds",
  "resume",
  "check",
  "odds ralph --simulate 0",
  "generate --win-rate 2",
])("opigs %s is wrong usage", (args) =>
  expect(workshop().run(args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("--help"),
  }),
);
