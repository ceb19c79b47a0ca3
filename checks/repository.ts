import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";

export const root = join(import.meta.dirname, "..");
export const LIBRARIES = ["seeded-rng", "pet-core", "datfile-codec", "adventure-parser", "combat-engine"];
/** These join the libraries, so each installs with those that it needs. */
export const JOINERS = {
  "check-core": [],
  "eekotsi-game": ["pet-core", "datfile-codec"],
  "opigs-game": ["adventure-parser", "combat-engine", "seeded-rng"],
};
export const PACKAGES = [...LIBRARIES, ...Object.keys(JOINERS)];
export const APPS = ["eekotsi", "lukupeli", "opigs", "checker"];

export const folderOf = (name) => `${PACKAGES.includes(name) ? "packages" : "apps"}/${name}`;
export const read = (...path) => readFileSync(join(root, ...path), "utf8");

/** The environment of a user's shell: nothing of the npm, pnpm and turbo that run these tests. */
export function userEnvironment(extra = {}) {
  const ours =
    /^(npm_(?!config_(registry|cache|userconfig|.*proxy|cafile))|PNPM_|TURBO_|PELIKONE_|EEKOTSI_|VITEST|INIT_CWD|NODE_(ENV|PATH)|FORCE_COLOR)/;
  const kept = Object.entries(process.env).filter(([name]) => !ours.test(name));
  const PATH = process.env.PATH.split(":")
    .filter((entry) => !entry.includes("node_modules"))
    .join(":");
  return { ...Object.fromEntries(kept), PATH, TZ: "UTC", ...extra };
}

/** Runs a command that must succeed, and gives its stdout. */
export function run([program, ...args], options) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: "utf8",
    env: userEnvironment(),
    ...options,
  });
  expect(status, `${program} ${args.join(" ")}\n${error ?? ""}${stdout}${stderr}`).toBe(0);
  return stdout;
}
