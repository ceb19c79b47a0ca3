// These need the machine's sandbox, so they are among the slow tests, and fail without one.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { faultIn } from "../src/confinement/probe.ts";
import { sandboxFor } from "../src/confinement/sandbox.ts";
import { check, parseSuite } from "../src/index.ts";
import { folderOf, HELLO, marksOf, RIGHT } from "./classes.ts";

const CONFINED = { unconfined: false };
const SECRET = "the hidden case";

/** All is open to every user, so that only the sandbox protects it. */
function desk() {
  const files = {
    "suite.yaml": `cases: [{ name: a, dialogue: [expect: "hello\\n"] }] # ${SECRET}`,
    "notes.txt": SECRET,
    "class/ann/main.sh": "",
    "class/bo/main.sh": `${RIGHT}# ${SECRET}`,
  };
  const folder = folderOf(files);
  spawnSync("chmod", ["-R", "a+rwX", folder]);
  const suite = parseSuite(files["suite.yaml"], join(folder, "suite.yaml"));
  const paths = ["suite.yaml", "notes.txt", "class/bo/main.sh"].map((name) => join(folder, name));
  async function markOfAnn(program, options) {
    writeFileSync(join(folder, "class/ann/main.sh"), program);
    const marks = await marksOf(join(folder, "class"), ["sh", "main.sh"], suite, {
      ...CONFINED,
      jobs: 1,
      ...options,
    });
    return JSON.stringify(marks.ann);
  }
  return { folder, suite, paths, markOfAnn };
}

describe("a confined program", { tags: ["slow"] }, () => {
  test.each([{}, { build: "sh main.sh; exit 1" }])(
    "reads and changes nothing of others: %o",
    async (options) => {
      const { paths, markOfAnn } = desk();
      const program = `for file in ${paths.join(" ")}; do grep -h hidden $file; : > $file; done 2>/dev/null; echo tried`;
      const mark = await markOfAnn(program.replace(": >", "true >"), options);
      expect(mark).toContain("tried");
      expect(mark).not.toContain(SECRET);
      for (const path of paths) expect(readFileSync(path, "utf8")).toContain(SECRET);
      expect(await markOfAnn(program.replace(": >", "true >"), { ...options, unconfined: true })).toContain(
        SECRET,
      );
    },
  );

  test("reads a shared folder, but not the suite or the class in it", async () => {
    const { folder, paths, markOfAnn } = desk();
    const mark = await markOfAnn(`echo $(grep -l hidden ${paths.join(" ")} 2>/dev/null | sed 's,.*/,,')`, {
      share: [folder],
    });
    expect(mark).toContain("notes.txt");
    expect(mark).not.toMatch(/suite\.yaml|main\.sh/);
  });

  test("starts although a shared file has gone since the sandbox was made", async () => {
    const notes = join(desk().folder, "notes.txt");
    const { confinement } = await sandboxFor({
      tools: [],
      shared: [notes],
      named: [],
      programs: [],
      secret: [],
    });
    rmSync(notes);
    expect(await faultIn(confinement, [])).toBeUndefined();
  });

  test("has no network", async () => {
    const heard = vi.fn((socket) => socket.destroy());
    const server = createServer(heard).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    const program = `bash -c ': <>/dev/tcp/127.0.0.1/${server.address().port}'`;
    const { markOfAnn } = desk();
    await markOfAnn(program);
    expect(heard).not.toHaveBeenCalled();
    await markOfAnn(program, { unconfined: true });
    expect(heard).toHaveBeenCalled();
  });

  test("has a terminal, which is its /dev/tty", async () => {
    const suite = parseSuite('cases: [{ name: a, dialogue: [contains: "", send: Aino, contains: Hi Aino] }]');
    const work = folderOf({ "ann.sh": "echo Who; read name < /dev/tty; echo Hi $name" });
    const { ann } = await marksOf(work, ["sh", "{}"], suite, { ...CONFINED, pipes: false });
    expect([ann.points, ann.confined]).toEqual([1, true]);
  });

  test("finds a toolchain in the home folder, and nothing else there", async () => {
    const home = folderOf({
      "lang/bin/lang": '#!/bin/sh\ncat "$(dirname "$0")/../lib/word"; sh "$1"',
      "lang/lib/word": "hel",
      ".key": "key",
    });
    chmodSync(home, 0o700);
    vi.stubEnv("HOME", home);
    vi.stubEnv("PATH", `${home}/lang/bin:${process.env.PATH}`);
    const { ann } = await marksOf(
      folderOf({ "ann.sh": `cat ${home}/.key; echo lo` }),
      ["lang", "{}"],
      HELLO,
      CONFINED,
    );
    expect(ann.points).toBe(1);
  });

  test("leaves no process behind", async () => {
    const nap = `sleep 61.${process.pid}`;
    await desk().markOfAnn(`env -i setsid ${nap} >/dev/null 2>&1 & sleep 0.2`);
    await vi.waitUntil(() => !spawnSync("ps", ["-A", "-o", "args="]).stdout.includes(nap));
  });

  test("cannot read the suite when it is checked alone either", async () => {
    const { folder, suite, paths } = desk();
    const report = await check(suite, ["sh", "-c", `cat suite.yaml ${paths[0]}`], { cwd: folder });
    expect(report.confined).toBe(true);
    expect(JSON.stringify(report)).not.toContain(SECRET);
  });
});
