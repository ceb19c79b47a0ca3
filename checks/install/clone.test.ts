import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { scratchFolder } from "@pelikone/cli-kit/testing";
import { expect, test } from "vitest";
import { expectCommands } from "../examples.ts";
import { root, run, userEnvironment } from "../repository.ts";

/** A new repository that holds the working tree as it is now. */
function freshClone() {
  const cwd = scratchFolder();
  cpSync(root, cwd, {
    recursive: true,
    filter: (path) => path === root || !["node_modules", "dist", ".turbo", ".git"].includes(basename(path)),
  });
  const git = [
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "-c",
    "commit.gpgsign=false",
  ];
  for (const args of ["init", "add .", "commit -m copy"]) run([...git, ...args.split(" ")], { cwd });
  return cwd;
}

test.each(["local", "global"])("a %s install from git gives the four commands", (kind) => {
  const cwd = scratchFolder();
  const where = kind === "global" ? ["--global", "--prefix", cwd] : ["--prefix", cwd];
  const allowGit = Number.parseInt(run(["npm", "--version"]), 10) >= 12 ? ["--allow-git=all"] : [];
  run(["npm", "install", "--no-audit", ...where, ...allowGit, `git+file://${freshClone()}`], { cwd });
  const bins = join(cwd, kind === "global" ? "bin" : "node_modules/.bin");
  expect(readdirSync(bins).sort()).toEqual(["eekotsi", "lukupeli", "opigs", "pelikone-check"]);
  for (const page of ["eekotsi", "opigs", "checker"])
    expectCommands(`apps/${page}/README.md`, scratchFolder(), bins);
  const report = run(
    [join(bins, "pelikone-check"), "lukupeli", "--only", "lowest", "--json", "--", join(bins, "lukupeli")],
    { cwd },
  );
  expect(JSON.parse(report).notes).toEqual([]);
});

test("npm start builds a fresh clone once, and passes everything through", () => {
  const clone = freshClone();
  const caller = scratchFolder();
  const start = (args, input) =>
    spawnSync("npm", ["--prefix", clone, "start", "--", ...args], {
      cwd: caller,
      input,
      encoding: "utf8",
      env: userEnvironment(),
    });
  expect(start(["lukupeli"], "14\n")).toMatchObject({
    stdout: expect.stringMatching(/^Anna siemenluku.\n.*\nAnna seuraava arvaus.\n$/),
    stderr: expect.stringContaining("building"),
    status: 1,
  });
  expect(start(["eekotsi", "-n", "Herra H"])).toMatchObject({
    stdout: expect.stringMatching(/^I: \+5\n.*\nHerra H /s),
    stderr: "",
    status: 0,
  });
  expect(readdirSync(caller)).toEqual(["eekotsi.dat"]);
  expect(start([], "2\n14\n107\n").stdout).toContain("Kaytit 1 arvauskertaa.");
  expectCommands("README.md", clone, caller);

  // A build of an edit that has since been undone is not the program.
  appendFileSync(join(clone, "apps/lukupeli/dist/lukupeli.cjs"), '\nconsole.log("an edit");');
  expect(start(["lukupeli", "--version"]).stdout).toMatch(/^lukupeli \S+\n$/);
});
