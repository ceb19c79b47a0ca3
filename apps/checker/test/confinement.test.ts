import { spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@pelikone/cli-kit/testing";
import { expect, test, vi } from "vitest";
import { checker } from "./helpers.ts";

const ON_LINUX = process.platform === "linux";

function desk(program) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "class"));
  writeFileSync(join(cwd, "h.yaml"), 'cases: [{ name: a, dialogue: [expect: "hi\\n"] }] # the answers');
  writeFileSync(join(cwd, "class/ann.sh"), program(cwd));
  return cwd;
}

/** A PATH with the usual tools, but with this script as bubblewrap, or none. */
function pathWith(bubblewrap) {
  const bin = scratchFolder();
  chmodSync(bin, 0o755);
  for (const tool of ["sh", "cat", "setpriv"])
    symlinkSync(
      spawnSync("sh", ["-c", `command -v ${tool}`])
        .stdout.toString()
        .trim(),
      join(bin, tool),
    );
  if (bubblewrap) writeFileSync(join(bin, "bwrap"), bubblewrap, { mode: 0o755 });
  return bin;
}

const CONFINES_NOTHING = '#!/bin/sh\nwhile [ $# -gt 0 ] && [ "$1" != /bin/bash ]; do shift; done; exec "$@"';

test.runIf(ON_LINUX).each([
  ["missing", undefined, /not installed; get it with: sudo .* bubblewrap/],
  ["broken", "#!/bin/sh\necho no namespaces >&2; exit 1", /does not hold \(.*no namespaces/],
  ["of no effect", CONFINES_NOTHING, /does not hold \(a program can /],
])("with bubblewrap %s, nothing of a class is run", (_, bubblewrap, message) => {
  const cwd = desk((folder) => `echo > ${folder}/ran`);
  const options = { cwd, env: { PATH: pathWith(bubblewrap) } };
  const { status, stderr } = checker.run(["grade", "h.yaml", "class", "--", "sh", "{}"], options);
  expect([status, stderr, existsSync(join(cwd, "ran"))]).toEqual([1, expect.stringMatching(message), false]);
  checker.run(["grade", "h.yaml", "class", "--unconfined", "--", "sh", "{}"], options);
  expect(existsSync(join(cwd, "ran"))).toBe(true);
});

test.runIf(ON_LINUX && process.getuid() === 0).each([true, false])(
  "under --gradescope, root's program can neither read the suite nor write the results (PATH as it is: %s)",
  (isAsItIs) => {
    const cwd = desk(
      (folder) => `cat h.yaml ${folder}/h.yaml; echo forged >> ${folder}/g.json && echo wrote; echo tried`,
    );
    chmodSync(cwd, 0o777);
    const env = isAsItIs ? {} : { PATH: pathWith() };
    const { stdout } = checker.run(
      ["h.yaml", "--gradescope", "g.json", "--json", "--", "sh", "class/ann.sh"],
      { cwd, env },
    );
    expect(stdout).toContain("tried");
    expect(stdout).not.toMatch(/the answers|wrote/);
    expect(JSON.parse(readFileSync(join(cwd, "g.json"), "utf8")).score).toBe(0);
  },
);

test("Ctrl-C ends a confined class's programs, and removes their folders", { tags: ["slow"] }, async () => {
  const nap = `sleep 60.${process.pid}`;
  const cwd = desk(() => `setsid ${nap} & ${nap}`);
  const TMPDIR = scratchFolder();
  const isNapping = () => spawnSync("ps", ["-A", "-o", "args="]).stdout.includes(nap);
  const { child, ended } = checker.start(["grade", "h.yaml", "class", "--timeout", "60", "--", "sh", "{}"], {
    cwd,
    env: { TMPDIR },
  });
  await vi.waitUntil(isNapping, 30_000);
  child.kill("SIGINT");
  await ended;
  await vi.waitUntil(() => !isNapping(), 10_000);
  expect(readdirSync(TMPDIR)).toEqual([]);
});
