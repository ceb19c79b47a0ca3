import type { Options } from "tsup";
import { licences } from "../../config/licences.ts";

const shared: Options = {
  platform: "browser",
  target: "es2022",
  minify: true,
  clean: true,
  noExternal: [/./],
  esbuildPlugins: [licences],
  loader: { ".story": "text" },
  outExtension: () => ({ js: ".js" }),
  esbuildOptions(options) {
    // The Markdown library's build for browsers needs a document, which a worker lacks.
    options.conditions = ["worker", "module"];
    options.jsx = "automatic";
    options.jsxImportSource = "preact";
  },
};

export default [
  {
    ...shared,
    entry: { app: "src/main.tsx", worker: "src/solver/worker.ts", style: "src/styles/site.css" },
    format: "esm",
    splitting: true,
    publicDir: "public",
  },
  {
    ...shared,
    entry: { player: "src/player.tsx", style: "src/styles/player.css" },
    format: "iife",
    outDir: "node_modules/.player",
  },
];
