// `npm test`: install, lint, build, type-check, and run every test.
import { ensureInstalled } from "./fresh.mjs";
import { pnpm } from "./pnpm.mjs";

ensureInstalled();
pnpm(["run", "lint"]);
pnpm(["exec", "tsc", "-p", "scripts"]);
pnpm(["exec", "turbo", "run", "build", "typecheck", "--output-logs=errors-only"]);
// Two packages at a time: each runs its own test files in parallel, but leaves one processor free.
pnpm(["exec", "turbo", "run", "test", "--only", "--concurrency=2", "--log-order=grouped"]);
