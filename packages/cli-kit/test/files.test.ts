import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { backUp, readInput, readStored, replaceFile, writeAtomically } from "../src/index.ts";
import { scratchFolder } from "./run-bin.ts";

vi.mock("node:fs", async (original) => {
  const real = await original();
  return { ...real, renameSync: vi.fn(real.renameSync) };
});

test("a write goes through a link, dangling or not, and keeps permissions", () => {
  const folder = scratchFolder();
  const [link, real] = [join(folder, "link"), join(folder, "real")];
  symlinkSync("real", link);
  writeAtomically(link, "one");
  chmodSync(real, 0o640);
  writeAtomically(link, "2");
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect([readFileSync(real, "utf8"), statSync(real).mode & 0o777]).toEqual(["2", 0o640]);
  expect(readdirSync(folder).sort()).toEqual(["link", "real"]);
});

test("a link through a linked folder and back is written where it is read", () => {
  const folder = scratchFolder();
  for (const path of ["far/away", "far/pets", "pets"]) mkdirSync(join(folder, path), { recursive: true });
  for (const path of ["far/pets/f", "pets/f"]) writeFileSync(join(folder, path), "old");
  symlinkSync("far/away", join(folder, "link"));
  symlinkSync("link/../pets/f", join(folder, "f"));
  writeAtomically(join(folder, "f"), "new");
  expect(["f", "pets/f"].map((path) => readFileSync(join(folder, path), "utf8"))).toEqual(["new", "old"]);
});

test("a run that is overtaken after its last look does not replace the file", () => {
  const folder = scratchFolder();
  const file = join(folder, "f");
  writeFileSync(`${file}.2007`, "a user's own file");
  expect(replaceFile(file, "slow", () => replaceFile(file, "quick", () => true))).toBe(false);
  expect([readFileSync(file, "utf8"), readdirSync(folder).sort()]).toEqual(["quick", ["f", "f.2007"]]);
});

test("on Windows, a refused rename is tried again", () => {
  const file = join(scratchFolder(), "f");
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  vi.mocked(renameSync).mockImplementationOnce(() => {
    throw Object.assign(new Error(), { code: "EPERM" });
  });
  writeAtomically(file, "new");
  platform.mockRestore();
  expect(readFileSync(file, "utf8")).toBe("new");
});

test("backups never replace each other", () => {
  const file = join(scratchFolder(), "f");
  for (const text of ["first", "second"]) {
    writeFileSync(file, text);
    backUp(file, text);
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
