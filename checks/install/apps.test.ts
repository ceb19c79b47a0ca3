import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@pelikone/cli-kit/testing";
import { expect, onTestFinished, test } from "vitest";
import { expectCommands } from "../examples.ts";
import { APPS, run } from "../repository.ts";
import { expectPublishable, projectWith } from "./tarballs.ts";

function installed(...names) {
  const project = projectWith(...names);
  onTestFinished(project.remove);
  return { ...project, bins: join(project.cwd, "node_modules/.bin") };
}

test.each(APPS)("the tarball of %s is publishable, and runs its README elsewhere", (name) => {
  const project = name === "checker" ? installed(name, "lukupeli") : installed(name);
  expectPublishable(project, name);
  expectCommands(`apps/${name}/README.md`, scratchFolder(), project.bins);
});

test("the checker brings its terminal", () => {
  const { cwd, bins } = installed("checker", "lukupeli");
  const report = run(
    [join(bins, "pelikone-check"), "lukupeli", "--only", "lowest", "--json", "--", join(bins, "lukupeli")],
    { cwd },
  );
  expect(JSON.parse(report)).toMatchObject({ ok: true, notes: [] });
});

test("opigs brings its adventures, workers and licences", () => {
  const { cwd, bins } = installed("opigs");
  const opigs = (line) => run([join(bins, "opigs"), ...line.split(" ")], { cwd });
  for (const name of ["sauna", "salt", "cellar", "lighthouse", "winter", "ralph"])
    expect(opigs(`${name} --auto`)).toContain("\nSummary\n");
  expect(opigs("export sauna")).toMatch(/^<!doctype html>.*The Elf Who Left the Sauna/s);
  const dist = join(cwd, "node_modules/@pelikone/opigs/dist");
  expect(readFileSync(join(dist, "THIRD-PARTY-NOTICES.txt"), "utf8")).toMatch(
    /== seedrandom ==.*Copyright.*== zod ==/s,
  );
  const { winProbability } = JSON.parse(opigs("odds ralph --simulate 100000 --threads 2 --seed 1 --json"));
  expect(winProbability).toBeCloseTo(0.1889, 2);
});
