// `npm test`: install, lint, build, type-check, and run the tests. Turbo skips what has passed and not changed since.
import { ensureInstalled } from "./fresh.mjs";
import { pnpm } from "./pnpm.mjs";

ensureInstalled();
pnpm(["run", "lint"]);
// More at once than a small machine has processors, since many tests wait for a program to time out.
pnpm(["exec", "turbo", "run", "build", "//#typecheck", "test", "--concurrency=4", "--log-order=grouped"]);
