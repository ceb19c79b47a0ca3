import { app } from "../../config/tsup.ts";

export default app({ eekotsi: "src/main.ts", status: "src/status.ts", full: "src/full.ts" });
