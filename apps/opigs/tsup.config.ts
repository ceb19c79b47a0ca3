import { quickApp } from "../../config/tsup.ts";

export default quickApp({ opigs: "src/main.ts", "simulation-worker": "src/simulate/worker.ts" });
