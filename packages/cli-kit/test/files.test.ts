import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backUp, readInput, readStored, writeAtomically } from "../src/index.ts";
import { scratchFolder } from "./run-bin.ts";

test("a write goes through a link, dangling or not, and keeps permissions", async () => {
  const folder = scratchFolder();
  const [link, real] = [join(folder, "link"), join(folder, "real")];
  symlinkSync("real", link);
  await writeAtomically(link, "one");
  chmodSync(real, 0o640);
  await writeAtomically(link, "2");
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect([readFileSync(real, "utf8"), statSync(real).mode & 0o777]).toEqual(["2", 0o640]);
  expect(readdirSync(folder).sort()).toEqual(["link", "real"]);
});

test("backups never replace each other", () => {
  const file = join(scratchFolder(), "f");
  for (const text of ["first", "second"]) {
    writeFileSync(file, text);
    backUp(file);
  }
  expect([1, 2].map((number) => readFileSync(`${file}.${number}.bak`, "utf8"))).toEqual(["first", "second"]);
});

test("reads stop at their limit and name their cause", () => {
  const folder = scratchFolder();
  expect(() => readInput("/dev/zero", 2 ** 20)).toThrow("larger than the limit of 1 MiB");
  expect(() => readStored("/dev/zero", 1024)).toThrow("not a regular file");
  expect(() => readInput(folder, 2 ** 20)).toThrow("it is a folder");
  expect(readStored(join(folder, "none"), 1024)).toBeUndefined();
});
