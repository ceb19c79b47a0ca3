import { defineConfig } from "vitest/config";
import { test } from "../../config/vitest.ts";

const games = {
  name: "games",
  transform: (text: string, id: string) =>
    /\.(adv|story)$/.test(id) ? `export default ${JSON.stringify(text)}` : undefined,
};

export default defineConfig({
  plugins: [games],
  test,
});
