import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { builtBin, hasSandbox, scratchFolder } from "@pelikone/cli-kit/testing";
import { expect } from "vitest";

export const checker = builtBin(new URL("../dist/pelikone-check.cjs", import.meta.url));
export const GRADE = hasSandbox() ? ["grade"] : ["grade", "--unconfined"];
export const ours = (game) => builtBin(new URL(`../../${game}/dist/${game}.cjs`, import.meta.url));
const env = { SEEDED_RNG: createRequire(import.meta.url).resolve("@pelikone/seeded-rng") };

/** A student's folder, holding the minimal program with each [from, to] edit made. */
export function student(game, ...edits) {
  let source = readFileSync(
    new URL(`../../../packages/check-core/test/programs/${game}.cjs`, import.meta.url),
    "utf8",
  );
  for (const [from, to] of edits) {
    expect(source).toContain(from);
    source = source.replace(from, () => to);
  }
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "game.cjs"), source);
  const args = (options) => [game, ...options, "--", process.execPath, "game.cjs"];
  return {
    cwd,
    check: (...options) => checker.run(args(options), { cwd, env }),
    start: (...options) => checker.start(args(options), { cwd, env }),
  };
}
