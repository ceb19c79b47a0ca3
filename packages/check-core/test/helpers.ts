import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { scratchFolder } from "@pelikone/cli-kit/testing";
import { expect } from "vitest";
import { check, eekotsiSuite, failureLines, lukupeliSuite } from "../src/index.ts";

process.env.SEEDED_RNG = createRequire(import.meta.url).resolve("@pelikone/seeded-rng");

/** Checks a script, and adds the text of the failures to the report. */
export async function checkScript(suite, source, options = {}, interpreter = process.execPath) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "game.cjs"), source);
  const report = await check(suite, [interpreter, "game.cjs"], { cwd, ...options });
  return { ...report, text: report.cases.flatMap(failureLines).join("\n") };
}

/** The minimal program with each [from, to] edit made. */
export function student(game, ...edits) {
  let source = readFileSync(new URL(`programs/${game}.cjs`, import.meta.url), "utf8");
  for (const [from, to] of edits) {
    expect(source).toContain(from);
    source = source.replace(from, () => to);
  }
  return {
    check: (options, suite = game === "eekotsi" ? eekotsiSuite() : lukupeliSuite()) =>
      checkScript(suite, source, options),
  };
}
