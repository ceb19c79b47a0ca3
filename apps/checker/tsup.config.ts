import { app } from "../../config/tsup.ts";

export default app({ "pelikone-check": "src/main.ts" });
