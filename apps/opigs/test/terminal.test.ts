import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { expect, test, vi } from "vitest";
import { opigs, workshop } from "./helpers.ts";

const rowsOf = (text) => stripVTControlCharacters(text).split(/\r\n|\r/);
const until = (check) => vi.waitUntil(check, { timeout: 60_000, interval: 10 });

test.each([
  ["sauna", 80],
  ["sauna", 40],
  ["cellar", 40],
])("%s plays to its end at %d columns, a screenful at a time", async (name, cols) => {
  const game = opigs.onTerminal([name, "--seed", "3"], { cwd: workshop().cwd, cols });
  for (let turn = 0, handled = 0; !game.isOver; ) {
    await until(() => game.isOver || game.seen.length > handled);
    handled = game.seen.length;
    if (game.seen.endsWith("> ")) game.type(`${"00021"[turn++ % 5]}\r`);
    // A key that was meant for a pause may come after the prompt, and is then an answer to be refused.
    else game.type(/> x+$/.test(game.seen) ? "\r" : "x");
  }
  const screenfuls = game.seen.split(/-- more --|> /).map((text) => text.split("\n").length);
  expect(rowsOf(game.seen).filter((row) => [...row].length > cols && !row.includes("> "))).toEqual([]);
  expect([Math.max(...screenfuls) <= 25, game.seen]).toEqual([
    true,
    expect.stringMatching(/(The Elf Who|The Bakery Cellar).*(Victory|Defeat)/s),
  ]);
});

test("a key skips the pauses, and is not taken as an answer", async () => {
  const game = opigs.onTerminal(["cellar", "--seed", "3"], { cwd: workshop().cwd, rows: 500 });
  await until(() => game.seen.endsWith("> "));
  game.type("0\r");
  await until(() => game.seen.includes("The battle begins"));
  game.type("5\r");
  await until(() => game.seen.includes("encounter 2") && game.seen.endsWith("> "));
  game.type("3\r");
  await until(() => game.seen.includes("Showing the character"));
  expect(game.seen).not.toContain("Quitting");
});

test.each([
  ["Ctrl-C", "--fast", 2],
  ["Ctrl-C", "", 2],
  ["SIGTERM", "--fast", 15],
])("%s in a long automatic game %s saves, and ends by the signal", async (how, fast, signal) => {
  const encounter = "R:1:1:1:1:1:1:1:1:1:0:0:None:x\nC\nD\nBeef:1000:0:0:0\n";
  const { cwd, run } = workshop({
    long: `H:15:15:28:15:9999:9999:1:4:1:0:0:None:x\n3000\n${encounter.repeat(3000)}`,
    r: '{"challengeDie": 1000}',
  });
  const game = opigs.onTerminal(["long", "--auto", "--rules", "r", ...(fast ? [fast] : [])], { cwd });
  await until(() => game.seen.includes("The battle begins"));
  if (how === "Ctrl-C") game.type("\x03");
  else game.kill(how);
  expect(await game.ended).toMatchObject({ signal });
  expect([readdirSync(cwd).sort(), run("resume").stdout]).toEqual([
    ["long", "long.save.json", "r"],
    expect.stringContaining("H, level 1"),
  ]);
});

test("Ctrl-D saves", async () => {
  const { cwd } = workshop();
  const game = opigs.onTerminal(["ralph"], { cwd, rows: 99 });
  await until(() => game.seen.endsWith("> "));
  game.type("\x04");
  expect([(await game.ended).exitCode, readdirSync(cwd)]).toEqual([0, ["ralph.save.json"]]);
});

test.each([
  ["odds", "winter"],
  ["odds", "sauna"],
  ["explain", "cellar"],
  ["odds", "cellar", "ralph"],
])("%s %s fits 40 columns", async (...args) => {
  const run = opigs.onTerminal(args, { cols: 40 });
  await run.ended;
  expect([run.seen.includes("%"), rowsOf(run.seen).filter((row) => [...row].length > 40)]).toEqual([
    true,
    [],
  ]);
});

test("Ctrl-C in a long solve prints the best play so far, as an estimate", async () => {
  const book = fileURLToPath(
    new URL("../../../packages/opigs-game/test/fixtures/deep-keep.story", import.meta.url),
  );
  const solve = opigs.onTerminal(["odds", book, "--policy", "best"], { cwd: workshop().cwd, cols: 120 });
  await until(() => solve.seen.includes("Best play found"));
  solve.type("\x03");
  expect(await solve.ended).toMatchObject({ signal: 2 });
  expect(solve.seen).toMatch(/Stopped\. The best play found wins about [\d.]+% of games/);
});
