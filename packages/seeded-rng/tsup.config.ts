import { library, TYPES_ONLY } from "../../config/tsup.ts";

// The parts are not published. They put each generator in a chunk that a bundler can leave out.
export default {
  ...library({
    index: "src/index.ts",
    random: "src/random.ts",
    "parts/python": "src/python/python-random.ts",
    "parts/seedrandom": "src/seed-random.ts",
  }),
  dts: { entry: { index: "src/index.ts", random: "src/random.ts" }, compilerOptions: TYPES_ONLY },
};
