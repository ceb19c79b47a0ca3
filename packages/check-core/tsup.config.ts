import { library } from "../../config/tsup.ts";

export default {
  ...library({ index: "src/index.ts" }),
  platform: "node",
  external: ["@lydell/node-pty"],
  noExternal: ["@pelikone/cli-kit"],
};
