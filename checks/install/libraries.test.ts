import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { programsOf } from "../examples.ts";
import { JOINERS, PACKAGES, read, root, run } from "../repository.ts";
import { launchChromium, logsInBrowser } from "./browser.ts";
import { expectPublishable, projectWith } from "./tarballs.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

describe.each(PACKAGES)("the tarball of %s, with only what it needs, in an empty project", (name) => {
  const programs = programsOf(`packages/${name}/README.md`);
  const project = {};
  beforeAll(() => {
    return Object.assign(project, projectWith(name, ...(JOINERS[name] ?? []))).remove;
  });

  test("passes publint and are-the-types-wrong", () => {
    expectPublishable(project, name);
  });

  test.each(["m", "c"])("runs its README under strict TypeScript, as .%sjs", (kind) => {
    const { cwd } = project;
    const files = programs.map((_, index) => `example-${index}.${kind}ts`);
    for (const [index, file] of files.entries()) writeFileSync(join(cwd, file), programs[index].code);
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    run([process.execPath, tsc, "--strict", "--module", "node16", "--target", "es2022", ...files], { cwd });
    expect(files.map((file) => run([process.execPath, file.replace(/ts$/, "js")], { cwd }))).toEqual(
      programs.map(({ output }) => output),
    );
  });

  test.skipIf(name === "check-core")("runs its README in Chromium", async () => {
    for (const { code, output } of programs) {
      const logs = await logsInBrowser(browser, code, project.cwd);
      expect(logs.map((values) => `${format(...values)}\n`).join("")).toBe(output);
    }
  });
});

test("in Chromium, 100,000 draws of each method have the digest that they have in Node", async () => {
  const program = `
    import { PythonRandom } from "@pelikone/seeded-rng";
    import { digests } from "../packages/seeded-rng/vectors/digests.mjs";
    console.log(digests(PythonRandom));`;
  expect(await logsInBrowser(browser, program, join(root, "checks"))).toEqual([
    [JSON.parse(read("packages/seeded-rng/vectors/digests.json"))],
  ]);
});
