import { quickApp } from "../../config/tsup.ts";

export default quickApp({ eekotsi: "src/main.ts" });
