// `npm run test:slow`: the long balance and solver runs, and the tests that need a sandbox.
import { ensureInstalled } from "./fresh.mjs";
import { pnpm } from "./pnpm.mjs";

ensureInstalled();
pnpm(["exec", "turbo", "run", "test:slow", "--concurrency=2", "--log-order=grouped"]);
