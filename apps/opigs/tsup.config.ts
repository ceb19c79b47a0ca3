import { app } from "../../config/tsup.ts";

export default app({ opigs: "src/main.ts", "simulation-worker": "src/simulate/worker.ts" });
