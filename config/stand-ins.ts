// Bundled dependencies load Node modules that cost an app a third of its start, for things that it never asks
// of them. Each gets a light stand-in. For the same reason write-file-atomic stays at 7.0.0: 7.0.1 loads crypto.
import type { Options } from "tsup";

/** By importing package, then by module. */
const STAND_INS: Record<string, Record<string, string>> = {
  // It queues opens when descriptors run out; a lock opens no file.
  "proper-lockfile": { "graceful-fs": 'require("node:fs")' },
  // It asserts that its callback is a function.
  "signal-exit": { assert: "{ equal() {} }" },
  // Files are written on the main thread only.
  "write-file-atomic": { worker_threads: "{ threadId: 0 }" },
  // It is for generators without a seed.
  seedrandom: { crypto: "undefined" },
};

export const standIns: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "stand-ins",
  setup(build): void {
    build.onResolve({ filter: /^\w/ }, ({ path, importer }) => {
      const source = STAND_INS[/.*node_modules[\\/]([^\\/]+)/.exec(importer)?.[1] ?? ""]?.[path];
      return source === undefined ? undefined : { path, namespace: "stand-in", pluginData: source };
    });
    build.onLoad({ filter: /./, namespace: "stand-in" }, ({ pluginData }) => ({
      contents: `module.exports = ${pluginData};`,
    }));
  },
};
