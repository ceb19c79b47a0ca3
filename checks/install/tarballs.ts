import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "vitest";
import { folderOf, root, run } from "../repository.ts";

const tool = (name, ...args) =>
  run(["pnpm", "exec", name, ...args], { cwd: join(root, "checks"), env: process.env });

/** An empty project into which these packages' tarballs, and nothing else, are installed. */
export function projectWith(...names) {
  const cwd = mkdtempSync(join(tmpdir(), "pelikone-install-"));
  writeFileSync(join(cwd, "package.json"), "{}");
  const tarballs = names.map((name) => join(cwd, `${name}.tgz`));
  for (const [index, name] of names.entries()) {
    run(["pnpm", "pack", "--out", tarballs[index]], { cwd: join(root, folderOf(name)), env: process.env });
  }
  run(["npm", "install", "--no-audit", "--no-fund", ...tarballs], { cwd });
  return { cwd, tarball: tarballs[0], remove: () => rmSync(cwd, { recursive: true }) };
}

export function expectPublishable({ cwd, tarball }, name) {
  tool("publint", "--strict", tarball);
  tool("attw", tarball);
  expect(readdirSync(join(cwd, "node_modules/@pelikone", name)).sort()).toEqual([
    "LICENSE",
    "README.md",
    "dist",
    "package.json",
  ]);
}
