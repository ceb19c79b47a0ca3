import { app } from "../../config/tsup.ts";

export default app({ opigs: "src/main.ts" });
