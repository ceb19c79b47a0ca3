import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@pelikone/cli-kit/testing";
import { expect, test, vi } from "vitest";
import { checker, student } from "./helpers.ts";

const doing = (code) => student("lukupeli", ["let count", `${code}; let count`]);
const ONE = ["--only", "example-1"];

function isRunning(pid) {
  const state = existsSync("/proc/self")
    ? spawnSync("cat", [`/proc/${pid}/stat`])
    : spawnSync("ps", ["-o", "stat=", "-p", String(pid)]);
  return state.status === 0 && !/(^|\) )Z/.test(state.stdout);
}

/** A program that starts a child, notes both ids and its folder, and goes on with `then`. Only unconfined can it leave notes. */
function parent(detached, then) {
  const notes = join(scratchFolder(), "notes");
  const program = doing(`
    const child = require("node:child_process").spawn("sleep", ["60"], { detached: ${detached}, stdio: "inherit" });
    child.unref();
    require("node:fs").writeFileSync(${JSON.stringify(notes)}, JSON.stringify([process.cwd(), process.pid, child.pid]));
    ${then}`);
  async function expectNothingLeft() {
    const [folder, ...pids] = JSON.parse(readFileSync(notes, "utf8"));
    await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 10_000);
    expect(existsSync(folder)).toBe(false);
  }
  return {
    ...program,
    hasStarted: () => existsSync(notes) && readFileSync(notes).length > 0,
    expectNothingLeft,
  };
}

test("a program that hangs fails, and is ended with its children", async () => {
  const program = parent(false, 'process.on("SIGTERM", () => {}); for (;;)');
  expect(program.check(...ONE, "--unconfined", "--timeout", "3").stdout).toContain(
    "it did not end within 3 s",
  );
  await program.expectNothingLeft();
});

test.runIf(process.platform === "linux")("a child that leaves the process group is ended too", async () => {
  const program = parent(true, "");
  expect(program.check(...ONE, "--unconfined").status).toBe(0);
  await program.expectNothingLeft();
});

test("Ctrl-C leaves nothing behind", async () => {
  const program = parent(false, "for (;;)");
  const { child, ended } = program.start("--unconfined", "--timeout", "60");
  await vi.waitUntil(program.hasStarted, 30_000);
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ signal: "SIGINT", stderr: "" });
  await program.expectNothingLeft();
});

test.each([1, 2])("a flood on stream %d fails, in a short report", (stream) => {
  const { stdout } = doing(
    `for (;;) try { require("node:fs").writeSync(${stream}, "y".repeat(9999)); } catch {}`,
  ).check(...ONE);
  expect(stdout).toContain("it printed more than 1 MiB");
  expect(stdout.length).toBeLessThan(1500);
});

test("a failure shows the first difference, with the invisible made visible", () => {
  const { stdout } = student("lukupeli", ["siemenluku.", "siemen\\u00a0\\x1b[2J"]).check(...ONE);
  const lines = [
    'expected: "Anna siemenluku.\\n"',
    'got:      "Anna siemen\\u{a0}\\u{1b}[2J\\n"',
    `${" ".repeat(22)}^`,
  ];
  expect(stdout).toContain(lines.join("\n       "));
});

test("--skip, --json and --junit agree", { tags: "slow" }, () => {
  const { check, cwd } = student("lukupeli", [
    "arvauskertaa.`",
    'arvauskertaa.` + (count === 1 ? "<&\\0" : "")',
  ]);
  const { stdout, status } = check("--skip", "lowest", "--json", "--junit", "report.xml");
  expect([JSON.parse(stdout), status]).toMatchObject([{ ok: false, passed: 9, failed: 1, skipped: 1 }, 1]);
  const xml = readFileSync(join(cwd, "report.xml"), "utf8");
  expect(xml).toContain('<testsuite name="lukupeli" tests="11" failures="1" errors="0" skipped="1" time="');
  expect(xml).toMatch(
    /name="first-guess" time="[\d.]+"><failure message=.*arvauskertaa\.&#60;&#38;\\u\{0\}/s,
  );
  expect(xml).toContain("repeat:   pelikone-check lukupeli --only first-guess -- ");
  expect(check("--skip", "first-guess")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/10 passed, 0 failed, 1 skipped\n$/),
  });
});

test("relative paths work, as the program and in an option", () => {
  const { cwd } = student("eekotsi");
  writeFileSync(join(cwd, "my game"), `#!/bin/sh\nexec "${process.execPath}" "\${1#--game=}"\n`, {
    mode: 0o755,
  });
  expect(
    checker.run(["eekotsi", "--only", "look", "--", "./my game", "--game=game.cjs"], { cwd }).status,
  ).toBe(0);
});

test.each([
  ["", 2, "eekotsi or lukupeli"],
  ["eekotsi ./eekotsi", 2, "after --"],
  ["eekotsi --skip lok -- x", 2, 'no case "lok"'],
  ["eekotsi --only look --skip look -- x", 2, "every case is skipped"],
  ["eekotsi --python 3 -- x", 2, "is for lukupeli"],
  ["eekotsi -- ./missing", 1, "missing: no such file"],
])("pelikone-check %s is refused", (line, status, message) => {
  expect(checker.run(line.split(" ").filter(Boolean))).toMatchObject({
    status,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
