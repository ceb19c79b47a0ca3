import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { menuLines, resumeSession } from "@pelikone/opigs-game";
import { expect, test, vi } from "vitest";
import { fixture, opigs, textOf, workshop } from "./helpers.ts";

const format1 = fixture("format-1.save.json");
const edited = (change) => {
  const save = JSON.parse(format1);
  change(save);
  return JSON.stringify(save);
};
const zeros = "0\n".repeat(100);

test("a save of format 1 opens whole, and plays to its end", () => {
  const { stdout, status } = workshop({ old: format1 }).run("resume old", zeros);
  expect(stdout).toMatch(/encounter 6 of 7\n +Tuuli the Ferrywoman has 30\/50 hp.*\nSummary\n/s);
  expect(status).toBe(0);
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
  const rolls = ({ stdout }) => stdout.match(/Attack Roll -?\d+|rolls an? \d+|(Victory|Defeat).*/g);
  const played = rolls(run("cellar --auto --seed 3 --save done"));
  expect(played.length).toBeGreaterThan(5);
  expect(rolls(run("replay done"))).toEqual(played);
});

test.each([
  [format1.slice(0, 500), /save:1:\d+: this is not JSON: it ends too soon/],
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
    stderr: expect.stringMatching(message),
  });
  expect(read("save")).toBe(save);
});

test("a save that has been played further elsewhere is kept, and so is this one", async () => {
  const { run, read, cwd } = workshop({ "s.json": format1 });
  const waiting = opigs.start(["resume", "s.json"], { cwd });
  await vi.waitUntil(() => waiting.seen.stdout.includes("Please select"), 30_000);
  run("resume s.json --auto --save s.json");
  const finished = read("s.json");
  waiting.child.stdin.end("save\nquit\n");
  expect(await waiting.ended).toMatchObject({
    stdout: expect.stringContaining("resume s.save.json"),
    stderr: expect.stringContaining("s.json has since been played"),
  });
  expect([read("s.json"), JSON.parse(read("s.save.json"))]).toEqual([finished, JSON.parse(format1)]);
});

test("~ is the home folder at the file question and in a save", () => {
  const [home, { cwd }] = [workshop({ "x.adv": textOf("ralph") }), workshop()];
  opigs.run([], { cwd, env: { HOME: home.cwd }, input: "~/x.adv\nsave ~/a.json\nquit\n" });
  expect(readdirSync(home.cwd).sort()).toEqual(["a.json", "x.adv"]);
});

test("a game of millions of rolls plays in little memory, and is refused at once if it must be saved", {
  tags: "slow",
}, () => {
  const encounter = "R:1:1:1:1:1:1:1:1:1:0:0:None:x\nC\nD\nBeef:1000:0:0:0\n";
  const { run, cwd } = workshop({ "r.json": '{"challengeDie": 1000}' });
  const write = (count) =>
    writeFileSync(
      join(cwd, "long"),
      `H:15:15:28:15:99999:99999:1:4:1:0:0:None:x\n${count}\n${encounter.repeat(count)}`,
    );
  write(3600);
  expect(run("long --auto --seed 1 --rules r.json --save s")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("too long for a save"),
  });
  write(400);
  const tight = { cwd, env: { NODE_OPTIONS: "--max-old-space-size=24" }, stdio: "ignore" };
  expect(opigs.run("long --auto --seed 1 --rules r.json".split(" "), tight).status).toBe(0);
});

test("a front end on the game package and the command agree on one save", () => {
  const { run, read } = workshop();
  run("sauna --seed 7 --save s", "1\n");
  const { session } = resumeSession(read("s"));
  const menu = menuLines(session.menu()).map(({ text }) => text);
  session.answer("0");
  while (session.read());
  expect(run("resume s --save s", "0\n").stdout).toContain(menu.join("\n"));
  expect(JSON.parse(read("s"))).toEqual(JSON.parse(session.save().text));
});

test("resume alone lists the saves here, and hints stay on", () => {
  const { run } = workshop({ "other.json": "{}" });
  run("sauna --hints", "save\nquit\n");
  expect(run("resume").stdout).toBe(
    "opigs resume sauna.save.json\n    Inka the Youngest, level 1, 22/22 hp\n",
  );
  expect(run("resume sauna.save.json", "quit\n").stdout).toMatch(/The Kitchen.*% to win/s);
});
