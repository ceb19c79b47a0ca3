import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@pelikone/cli-kit/testing";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { commandsOf, expectCommands, programsOf } from "../examples.ts";
import { APPS, folderOf, PACKAGES, read, root, run } from "../repository.ts";

const readmes = ["README.md", ...[...PACKAGES, ...APPS].map((name) => `${folderOf(name)}/README.md`)];
const pages = [
  ...readmes,
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

test.each(readmes)("%s has an example", (page) => {
  expect([...programsOf(page), ...commandsOf(page)]).not.toEqual([]);
});

test.each(pages.filter((page) => programsOf(page).length > 0))(
  "the programs of %s print what they say",
  (page) => {
    for (const { code, output } of programsOf(page)) {
      const input = transformSync(code, { loader: "ts" }).code;
      expect(run([process.execPath, "--input-type=module"], { input, cwd: join(root, "checks") })).toBe(
        output,
      );
    }
  },
);

test.each(pages.filter((page) => commandsOf(page).length > 0))(
  "the commands of %s print what they say",
  (page) => {
    const bins = scratchFolder();
    for (const [name, path] of Object.entries(JSON.parse(read("package.json")).bin))
      symlinkSync(join(root, path), join(bins, name));
    // The real `npm start` could rebuild under the other tests; the install checks run it.
    expectCommands(page, scratchFolder(), bins, 'npm() { shift 2; "$@"; }');
  },
);

test("every link between the pages leads to a file", () => {
  const links = pages.flatMap((page) =>
    [
      ...read(page)
        .replace(/`[^`\n]+`/g, "")
        .matchAll(/\]\((?!https:)([^)#]+)/g),
    ].map((link) => join(dirname(page), link[1])),
  );
  expect(links).toContain("docs/opigs.md");
  expect(links.filter((link) => !existsSync(join(root, link)))).toEqual([]);
});
