import { defineConfig } from "vitest/config";
import { test } from "../../config/vitest.ts";

// A test here mocks a module, which the other files must not see.
export default defineConfig({ test: { ...test, isolate: true } });
