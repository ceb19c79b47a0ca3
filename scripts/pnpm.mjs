// Runs the pinned pnpm on a machine that may have only node and npm.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

/** Settings of the calling npm that would silence pnpm or send its install elsewhere. */
const INHERITED = /^npm_config_(loglevel|global|prefix|location|global_prefix|local_prefix|omit)$/i;

/** @returns {NodeJS.ProcessEnv} */
function childEnvironment() {
  const kept = Object.entries(process.env).filter(([name]) => !INHERITED.test(name));
  return { ...Object.fromEntries(kept), TURBO_TELEMETRY_DISABLED: "1", PELIKONE_BOOTSTRAP: "1" };
}

/**
 * Runs pnpm in the repository, and exits if it fails. It never reads stdin, which belongs to the game.
 * @param {string[]} args
 * @param {{ quiet?: boolean }} [options] `quiet` shows the output, on stderr, only after a failure.
 * @returns {void}
 */
export function pnpm(args, { quiet = false } = {}) {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const underPnpm = process.env.npm_config_user_agent?.startsWith("pnpm/");
  const [command = "", ...lead] = underPnpm ? ["pnpm"] : ["npx", "--yes", "--loglevel=error", packageManager];
  const output = quiet ? "pipe" : "inherit";
  const result = spawnSync(command, [...lead, ...args], {
    cwd: root,
    env: childEnvironment(),
    stdio: ["ignore", output, output],
    shell: process.platform === "win32",
    encoding: "utf8",
    maxBuffer: 64 * 2 ** 20,
  });
  if (result.status === 0) return;
  if (quiet) process.stderr.write(`${result.stdout ?? ""}${result.stderr ?? ""}`);
  process.stderr.write(`pelikone: "pnpm ${args.join(" ")}" failed. ${result.error?.message ?? ""}\n`);
  process.exit(result.status ?? 1);
}
