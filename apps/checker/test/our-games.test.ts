/** @module-tag slow */
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@pelikone/cli-kit/testing";
import { expect, test } from "vitest";
import { checker, ours } from "./helpers.ts";

test.each([["eekotsi"], ["lukupeli"], ["lukupeli", "--python", "3"]])(
  "our %s passes every case (%#)",
  (game, ...options) => {
    const ownPet = scratchFolder();
    const env = { EEKOTSI_DIR: ownPet, PELIKONE_LANG: "en", TZ: "Europe/Helsinki" };
    const { stdout, stderr, status } = checker.run(
      [game, ...options, "--", process.execPath, ours(game).path, ...options],
      { env },
    );
    expect([stdout, status]).toEqual([expect.stringMatching(/^(ok .*\n){11,}\d+ passed, 0 failed\n$/), 0]);
    expect(stderr).toBe("");
    expect(readdirSync(ownPet)).toEqual([]);
  },
);

test("a bare name that finds our own program is pointed out", () => {
  const bin = scratchFolder();
  symlinkSync(ours("eekotsi").path, join(bin, "eekotsi"));
  const { stderr } = checker.run(["eekotsi", "--only", "look", "--", "eekotsi"], {
    env: { PATH: `${bin}:${process.env.PATH}` },
  });
  expect(stderr).toContain("Pelikone's own program");
});

test.each(["example-1", "example-2"])("our lukupeli gives the assignment's %s byte for byte", (name) => {
  const transcript = readFileSync(new URL(`fixtures/${name}.txt`, import.meta.url), "utf8");
  const typed = /^\d+\n/gm;
  expect(ours("lukupeli").run([], { input: transcript.match(typed).join("") }).stdout).toBe(
    transcript.replace(typed, ""),
  );
});
