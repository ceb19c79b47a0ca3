// `npm run test:install`: packs every package, and installs and runs it as a user would.
import { ensureBuilt } from "./fresh.mjs";
import { pnpm } from "./pnpm.mjs";

ensureBuilt();
pnpm(["--filter", "checks", "run", "test:install"]);
