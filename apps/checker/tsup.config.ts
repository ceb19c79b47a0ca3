import { app } from "../../config/tsup.ts";

// The terminal library has a native part, so it is installed rather than bundled.
export default {
  ...app({ "pelikone-check": "src/main.ts" }),
  noExternal: [/^(?!@lydell\/node-pty)/],
  external: ["@lydell/node-pty"],
};
