import { defineConfig } from "vitest/config";

// Some of these tests install and build the whole repository.
export default defineConfig({ test: { testTimeout: 600_000, hookTimeout: 600_000 } });
