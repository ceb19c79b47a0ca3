import { app } from "../../config/tsup.ts";

export default app({ lukupeli: "src/main.ts" });
