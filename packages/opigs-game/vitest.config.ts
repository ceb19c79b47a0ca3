import { defineConfig } from "vitest/config";

const games = {
  name: "games",
  transform: (text: string, id: string) =>
    /\.(adv|story)$/.test(id) ? `export default ${JSON.stringify(text)}` : undefined,
};

export default defineConfig({
  plugins: [games],
  test: { setupFiles: "../../config/vitest.ts", testTimeout: 180_000 },
});
