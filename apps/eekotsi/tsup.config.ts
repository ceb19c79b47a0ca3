import { app } from "../../config/tsup.ts";

export default app({ eekotsi: "src/main.ts", full: "src/full.ts" });
