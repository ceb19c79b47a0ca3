import { execFileSync } from "node:child_process";
import type { Options } from "tsup";
import { licences } from "./licences.ts";
import { standIns } from "./stand-ins.ts";

/** A library: ESM, CJS and types, with its dependencies left to the installer. */
export function library(entry: Record<string, string>): Options {
  return { entry, format: ["esm", "cjs"], dts: true, clean: true, target: "es2022", platform: "neutral" };
}

/** An app: self-contained CJS files, which Node starts faster than ESM. */
export function app(entry: Record<string, string>): Options {
  return {
    entry,
    format: "cjs",
    clean: true,
    minify: true,
    target: "node20",
    noExternal: [/./],
    esbuildPlugins: [standIns, licences],
    loader: { ".adv": "text" },
  };
}

/** An app whose start is counted in milliseconds: its bin, the first entry, is compiled ahead. */
export function quickApp(entry: Record<string, string>): Options {
  const [bin = ""] = Object.keys(entry);
  return {
    ...app(entry),
    // A script that the launcher starts has `require`, but no `import()`.
    esbuildOptions(options) {
      options.supported = { "dynamic-import": false };
    },
    async onSuccess() {
      execFileSync(process.execPath, ["../../config/precompile.mjs", bin]);
    },
  };
}
