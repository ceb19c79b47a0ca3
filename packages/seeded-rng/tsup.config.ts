import { library } from "../../config/tsup.ts";

// The second entry puts seedrandom in a chunk of its own, which a bundler can leave out.
export default {
  ...library({ index: "src/index.ts", "seed-random": "src/seed-random.ts" }),
  dts: { entry: "src/index.ts" },
};
