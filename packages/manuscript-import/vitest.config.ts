import { defineConfig } from "vitest/config";
import { test } from "../../config/vitest.ts";

export default defineConfig({ test });
