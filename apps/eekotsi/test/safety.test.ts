import { spawnSync } from "node:child_process";
import {
  chmodSync,
  chownSync,
  cpSync,
  lstatSync,
  mkdirSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { eekotsi, home, NOON, plainFile } from "./home.ts";

test("15 parallel meals lose no update", async () => {
  const pet = home(plainFile("-5 -9 +5"));
  const runs = Array.from(
    { length: 15 },
    () => eekotsi.start(["-r", "1", "--now", NOON], { cwd: pet.cwd }).ended,
  );
  for (const run of await Promise.all(runs)) expect(run).toMatchObject({ status: 0, stderr: "" });
  expect([pet.run().values, pet.list()]).toEqual(["+4 +6 +5", ["eekotsi.dat"]]);
});

test.each([
  ["openSync", "+4 +2 +1"],
  ["fsyncSync", "+4 +2 +1"],
  ["renameSync", "+4 +2 +1"],
  ["rmdirSync", "+5 +2 +0"],
])("a kill at %s leaves a whole file, and the next run works", { tags: "slow" }, (step, values) => {
  const pet = home(plainFile());
  const killer = join(home().cwd, "kill.cjs");
  writeFileSync(killer, `require("fs").${step} = () => process.kill(process.pid, "SIGKILL");`);
  expect(pet.run(["-l"], NOON, { NODE_OPTIONS: `--require "${killer}"` }).signal).toBe("SIGKILL");
  expect(pet.run()).toMatchObject({ status: 0, values, stderr: "" });
});

test.each(["fsyncSync", "renameSync"])(
  "a run that stalls at %s until its lock is taken loses no meal",
  async (step) => {
    const pet = home(plainFile("+0 +0 +5"));
    const staller = join(home().cwd, "stall.cjs");
    const stall = `fs.${step} = real; fs.writeSync(2, "stalled"); process.kill(process.pid, "SIGSTOP");`;
    writeFileSync(
      staller,
      `const fs = require("fs"), real = fs.${step}; fs.${step} = (...all) => { ${stall} real(...all); };`,
    );
    const first = eekotsi.start(["-r", "1", "--now", NOON], {
      cwd: pet.cwd,
      env: { NODE_OPTIONS: `--require "${staller}"` },
    });
    await vi.waitUntil(() => first.seen.stderr, 30_000);
    utimesSync(`${pet.file}.lock`, 0, 0);
    expect(pet.run(["-r", "2"]).values).toBe("+0 +2 +5");
    first.child.kill("SIGCONT");
    expect([(await first.ended).status, pet.run().values, pet.list()]).toEqual([
      0,
      "+0 +3 +5",
      ["eekotsi.dat"],
    ]);
  },
);

test("a file in the place of the lock is named", () => {
  const pet = home(plainFile());
  writeFileSync(`${pet.file}.lock`, "");
  expect(pet.run(["-l"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("eekotsi.dat.lock is in the place"),
  });
});

test.runIf(process.getuid() === 0)("a member's save keeps the file's group", () => {
  const pet = home(plainFile());
  cpSync(dirname(eekotsi.path), pet.cwd, { recursive: true });
  chmodSync(pet.cwd, 0o777);
  chownSync(pet.file, 1001, 2000);
  chmodSync(pet.file, 0o660);
  const script =
    'process.setgroups([2000]); process.setgid(1002); process.setuid(1002); require("./eekotsi.cjs")';
  expect(spawnSync(process.execPath, ["-e", script, "eekotsi", "-u"], { cwd: pet.cwd }).status).toBe(0);
  for (const path of [pet.file, `${pet.file}.1.bak`])
    expect(statSync(path)).toMatchObject({ gid: 2000, mode: 0o100660 });
});

test("a lock dated in the future does not block", () => {
  const pet = home(plainFile());
  mkdirSync(`${pet.file}.lock`);
  utimesSync(`${pet.file}.lock`, new Date(), new Date(Date.now() + 86_400_000));
  expect(pet.run(["-l"])).toMatchObject({ status: 0, values: "+5 +2 +0" });
});

test("a disk that fills in the middle of a save keeps the old file", () => {
  const original = `${plainFile()}${"note ".repeat(1000)}\n`;
  const pet = home(original);
  const command = [
    'trap "" XFSZ; ulimit -f 1; exec "$@"',
    "sh",
    process.execPath,
    eekotsi.path,
    "-l",
    "--now",
    NOON,
  ];
  const { status, stderr } = spawnSync("sh", ["-c", ...command], { cwd: pet.cwd, encoding: "utf8" });
  expect([status, pet.read(), pet.list()]).toEqual([1, original, ["eekotsi.dat"]]);
  expect(stderr).toContain("cannot write eekotsi.dat: the file size limit is reached");
});

test("a read-only folder still shows the pet, and says why it cannot save", () => {
  const pet = home(plainFile());
  const bin = join(pet.cwd, "eekotsi.cjs");
  cpSync(dirname(eekotsi.path), pet.cwd, { recursive: true });
  // Permissions do not bind root, so the run gives root up once node has started.
  const script = `if (process.getuid() === 0) process.setuid(65534); require(${JSON.stringify(bin)})`;
  chmodSync(pet.cwd, 0o555);
  const run = spawnSync(process.execPath, ["-e", script, "eekotsi", "-l", "--now", NOON], {
    cwd: pet.cwd,
    encoding: "utf8",
    env: { TZ: "UTC" },
  });
  chmodSync(pet.cwd, 0o755);
  expect(run).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^I: \+4/),
    stderr: expect.stringContaining("permission denied"),
  });
  expect(pet.read()).toBe(plainFile());
});

test("a symlink stays a symlink, and permissions and others' lines are kept", () => {
  const [real, linked] = [home(`${plainFile()}paino=3\n\n`), home()];
  chmodSync(real.file, 0o600);
  symlinkSync(real.file, linked.file);
  linked.run(["-l"]);
  expect([lstatSync(linked.file).isSymbolicLink(), statSync(real.file).mode & 0o777]).toEqual([true, 0o600]);
  expect(real.read().startsWith(`${plainFile("+5 +2 +0")}paino=3\n\n`)).toBe(true);
});

test("a broken file is named and untouched, and --repair keeps the original", () => {
  const broken = plainFile().replaceAll("\n", "\r\n");
  const pet = home(broken);
  expect(pet.run(["-l"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/line 1: .*carriage return.*\n.*--repair/),
  });
  expect(pet.read()).toBe(broken);
  expect(pet.run(["--repair"])).toMatchObject({
    status: 0,
    values: "+4 +2 +1",
    stderr: expect.stringContaining("line endings"),
  });
  expect(pet.read("eekotsi.dat.1.bak")).toBe(broken);
});

test.each([
  [plainFile("+4 +12 +1"), "line 3: food must be"],
  [plainFile() + "x".repeat(2 ** 20), "larger than the limit of 1 MiB"],
  [`${plainFile()}${"x".repeat(2 ** 20 - 50)}\n`, "would grow past the limit"],
])("--repair leaves hopeless file %# alone", (contents, message) => {
  const pet = home(contents);
  expect(pet.run(["--repair"])).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect([pet.read() === contents, pet.list()]).toEqual([true, ["eekotsi.dat"]]);
});

test("damage to our own lines never costs the pet", () => {
  const pet = home(plainFile());
  pet.run();
  const damaged = pet.read().slice(0, -20);
  writeFileSync(pet.file, damaged);
  expect(pet.run([], "2008-01-01T00:00Z")).toMatchObject({
    status: 0,
    values: "+4 +2 +1",
    stderr: expect.stringContaining("warning"),
  });
  expect(pet.read("eekotsi.dat.1.bak")).toBe(damaged);
  expect(pet.run([], "2008-01-01T01:00Z")).toMatchObject({ values: "+3 +1 +0", stderr: "" });
});

test.each([[[]], [["-l"]], [["-u"]], [["--repair"]]])(
  "a newer format is shown but never written by %j",
  (args) => {
    const newer = `${plainFile()}pelikone-format: 2\n`;
    const pet = home(newer);
    expect(pet.run(args, "2008-01-01T00:00Z")).toMatchObject({ status: 1, values: "+4 +2 +1" });
    expect([pet.read(), pet.list()]).toEqual([newer, ["eekotsi.dat"]]);
  },
);
