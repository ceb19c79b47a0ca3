import { copyFileSync } from "node:fs";
import { app } from "../../config/tsup.ts";

export default {
  ...app({
    opigs: "src/main.ts",
    importer: "src/importer.ts",
    "simulation-worker": "src/worker.ts",
    "text-layout": "src/terminal/text-layout.ts",
  }),
  onSuccess: async () => copyFileSync("node_modules/@pelikone/web/dist/player.html", "dist/player.html"),
};
