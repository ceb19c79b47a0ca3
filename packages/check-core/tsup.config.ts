import { library } from "../../config/tsup.ts";

export default { ...library({ index: "src/index.ts" }), platform: "node", splitting: false, noExternal: ["@pelikone/cli-kit"] };
