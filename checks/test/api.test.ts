// After a deliberate change to what a library exports, `pnpm api` rewrites its record.
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { apiOf, unexportedTypesOf } from "../api-record.ts";
import { LIBRARIES, PACKAGES, read, root } from "../repository.ts";

test.each(PACKAGES)("%s exports what its record says", async (name) => {
  const record = join(root, "packages", name, "api.d.ts");
  // A missing record must fail, not be written anew.
  read("packages", name, "api.d.ts");
  await expect(apiOf(name)).toMatchFileSnapshot(record);
});

test.each(PACKAGES)("%s exports every type in its signatures", (name) => {
  expect(unexportedTypesOf(name)).toEqual([]);
});

test.each(LIBRARIES)("%s needs no other library of ours", (name) => {
  expect(JSON.stringify(JSON.parse(read("packages", name, "package.json")).dependencies ?? {})).not.toContain(
    "workspace:",
  );
});

test("PythonRandom alone bundles neither seedrandom nor zod", () => {
  const bundled = (name) => {
    const stdin = {
      contents: `export { ${name} } from "@pelikone/seeded-rng";`,
      resolveDir: import.meta.dirname,
    };
    const { outputs } = buildSync({
      stdin,
      bundle: true,
      format: "esm",
      write: false,
      metafile: true,
    }).metafile;
    return Object.values(outputs)
      .flatMap(({ inputs }) => Object.keys(inputs))
      .join();
  };
  expect(bundled("SeedRandom")).toContain("/seedrandom/");
  expect(bundled("PythonRandom")).not.toMatch(/\/(seedrandom|zod)\//);
});
