// `npm run test:browser`: builds the web page, and uses it in Chromium as a person would.
import { ensureBuilt } from "./fresh.mjs";
import { pnpm } from "./pnpm.mjs";

ensureBuilt();
pnpm(["--filter", "@pelikone/web", "run", "test:browser"]);
