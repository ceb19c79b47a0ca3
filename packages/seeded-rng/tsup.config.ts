import { library } from "../../config/tsup.ts";

// The extra entries are not published. They put each generator in a chunk that a bundler can leave out.
export default {
  ...library({
    index: "src/index.ts",
    "parts/python": "src/python/python-random.ts",
    "parts/seedrandom": "src/seed-random.ts",
  }),
  dts: { entry: "src/index.ts" },
};
