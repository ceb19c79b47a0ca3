// Helpers for tests that run a built app as a process.
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { spawn as spawnOnTerminal } from "@lydell/node-pty";
import { onTestFinished } from "vitest";

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pelikone-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function builtBin(url) {
  const path = fileURLToPath(url);
  const settings = ({ env = {}, ...rest }) => ({
    env: { PATH: process.env.PATH, TZ: "UTC", ...env },
    ...rest,
  });
  return {
    path,
    run: (args = [], options = {}) =>
      spawnSync(process.execPath, [path, ...args], {
        encoding: "utf8",
        maxBuffer: 2 ** 28,
        ...settings(options),
      }),
    onTerminal(args, options = {}) {
      const terminal = spawnOnTerminal(
        process.execPath,
        [path, ...args],
        settings({ cols: 80, rows: 24, ...options }),
      );
      const run = {
        seen: "",
        isOver: false,
        type: (keys) => terminal.write(keys),
        kill: (signal) => terminal.kill(signal),
      };
      terminal.onData((text) => (run.seen += text));
      run.ended = new Promise((done) => terminal.onExit(done)).finally(() => (run.isOver = true));
      onTestFinished(() => run.isOver || terminal.kill("SIGKILL"));
      return run;
    },
    start(args = [], options = {}) {
      const child = spawn(process.execPath, [path, ...args], settings(options));
      const seen = { stdout: "", stderr: "" };
      for (const stream of ["stdout", "stderr"]) child[stream].on("data", (data) => (seen[stream] += data));
      child.stdin.on("error", () => {});
      const ended = new Promise((done) =>
        child.on("close", (status, signal) => done({ ...seen, status, signal })),
      );
      return { child, seen, ended };
    },
  };
}

/** Whether the checker can confine programs here. `npm test` must pass without that too. */
export const hasSandbox = () =>
  process.platform === "darwin" ||
  spawnSync("bwrap", ["--ro-bind", "/", "/", "--unshare-net", "--unshare-pid", "--proc", "/proc", "true"])
    .status === 0;
