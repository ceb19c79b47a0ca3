import { fileURLToPath } from "node:url";
import type { TestUserConfig } from "vitest/config";

/** The settings of a package's tests. Those tagged "slow" are for `npm run test:slow`. */
export const test: TestUserConfig = {
  setupFiles: fileURLToPath(new URL("vitest-setup.ts", import.meta.url)),
  testTimeout: 180_000,
  // A package's test files share a process, so that its source is loaded once.
  isolate: false,
  unstubEnvs: true,
  tags: [{ name: "slow", description: "A long balance or solver run.", timeout: 600_000 }],
};
