import { defineConfig } from "vitest/config";

export default defineConfig({ test: { setupFiles: "../../config/vitest.ts", testTimeout: 120_000 } });
