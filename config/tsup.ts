import type { Options } from "tsup";
import { licences } from "./licences.ts";

/** The type checker has a run of its own, so the build need not repeat it. */
export const TYPES_ONLY = { noCheck: true };

/** These are not published, so they are bundled, with their types. */
const PRIVATE = Object.fromEntries(
  ["story-model", "game-solver"].map((name) => [`@pelikone/${name}`, [`../${name}/src/index.ts`]]),
);

/** A library: ESM, CJS and types, with its dependencies left to the installer. */
export function library(entry: Record<string, string>): Options {
  return {
    entry,
    format: ["esm", "cjs"],
    dts: { compilerOptions: { ...TYPES_ONLY, baseUrl: process.cwd(), paths: PRIVATE } },
    clean: true,
    target: "es2022",
    platform: "neutral",
    loader: { ".adv": "text", ".story": "text" },
  };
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
    esbuildPlugins: [licences],
    esbuildOptions(options) {
      // A package's UMD build can hide its imports from the bundler.
      options.mainFields = ["module", "main"];
    },
  };
}
