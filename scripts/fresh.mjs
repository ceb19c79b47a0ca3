// Installs and builds only when their inputs have changed.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pnpm, root } from "./pnpm.mjs";

const NOT_INPUTS = new Set(["node_modules", "dist", ".turbo", "test", "vectors"]);

/** @type {Record<string, string>} */
export const bins = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).bin;

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !NOT_INPUTS.has(name))
    .flatMap((name) => filesIn(join(path, name)));
}

/**
 * @param {string[]} paths
 * @returns {string[]}
 */
function inputs(paths) {
  return paths
    .flatMap((path) => filesIn(join(root, path)))
    .filter((file) => /\.(tsx?|mjs|cjs|json|yaml|adv|story|css|html|svg)$/.test(file));
}

/**
 * @param {string[]} files
 * @returns {string}
 */
function fingerprintOf(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest("hex");
}

/**
 * Runs `step` unless it has already run on these very files, and its outputs are still the ones that it made.
 * @param {string} name
 * @param {string[]} files
 * @param {() => string[]} outputs
 * @param {() => void} step
 * @returns {void}
 */
function once(name, files, outputs, step) {
  const before = fingerprintOf(files);
  const fingerprint = () => before + fingerprintOf(outputs());
  const stamp = join(root, "node_modules", `.pelikone-${name}`);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint()) return;
  process.stderr.write(`pelikone: ${name}...\n`);
  step();
  writeFileSync(stamp, fingerprint());
}

/** @returns {void} */
export function ensureInstalled() {
  const workspaces = inputs(["packages", "apps", "bench", "checks"]);
  const manifests = workspaces.filter((file) => basename(file) === "package.json");
  const files = [...inputs(["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"]), ...manifests];
  once(
    "installing",
    files,
    () => filesIn(join(root, "node_modules", ".pnpm", "lock.yaml")),
    () =>
      pnpm(["install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"], {
        quiet: true,
      }),
  );
}

/** @returns {void} */
export function ensureBuilt() {
  ensureInstalled();
  const files = inputs(["packages", "apps", "config", "tsconfig.base.json", "pnpm-lock.yaml"]);
  const built = () =>
    readdirSync(join(root, "apps")).flatMap((app) => filesIn(join(root, "apps", app, "dist")));
  once("building", files, built, () =>
    pnpm(["exec", "turbo", "run", "build", "--filter=./apps/*"], { quiet: true }),
  );
}
