// Builds the apps when npm installs this repository from git.
import { cpSync, existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { ensureBuilt } from "./fresh.mjs";
import { root } from "./pnpm.mjs";

/**
 * `npm install -g git+…` links the global package to npm's temporary clone, unpacks through the link, and
 * then deletes the clone. An empty folder in place of the link gives the files somewhere to stay.
 * @returns {void}
 */
function replaceGlobalLink() {
  const prefix = process.env.npm_config_global_prefix ?? process.env.npm_config_prefix;
  if (!process.env._PACOTE_NO_PREPARE_ || process.env.npm_config_global !== "true" || !prefix) return;
  const link = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "pelikone");
  if (!lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(link) !== realpathSync(root)) return;
  unlinkSync(link);
  mkdirSync(link);
  // The link also took the place of the one dependency that is not bundled: the checker's terminal.
  const terminal = join(root, "node_modules/@lydell/node-pty");
  if (existsSync(terminal))
    cpSync(dirname(realpathSync(terminal)), join(link, "node_modules/@lydell"), {
      recursive: true,
      dereference: true,
    });
}

// pnpm runs this script at the end of the very install that it starts.
if (!process.env.PELIKONE_BOOTSTRAP && !process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  ensureBuilt();
  replaceGlobalLink();
}
