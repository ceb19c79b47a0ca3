import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { launchChromium } from "../../../config/chromium.mjs";
import { serve } from "../../../scripts/serve.mjs";
import { fixture } from "../adventures.ts";
import { type Figure, rounded } from "../figure.ts";
import { repository } from "../processes.ts";

const SITE = join(repository, "apps/web/dist");
const PAUSE_MS = 200;
const EDITS = 7;
const CURRENT = "[data-figure=best][data-current=true]";

// Runs in the page. It notes when a key goes down, how long the worker solves, and when the figure is current again.
const WATCH = `
addEventListener("keydown", () => (window.timing = { typed: performance.now() }), true);
window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", ({ data: { result } }) => {
      if (window.timing && result?.odds?.policy === "steady") timing.solve = result.milliseconds;
    });
  }
};
new MutationObserver(() => {
  if (window.timing?.solve && document.querySelector("[data-figure=steady][data-current=true]")) timing.shown ??= performance.now();
}).observe(document, { subtree: true, attributes: true });`;

const kilobytes = (files: Buffer[]): number =>
  files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;

/** Changes the digit at `at` again and again, and gives the edit with the median ratio. */
async function afterEdit(page: Page, path: string, at: RegExp): Promise<Figure> {
  await page.locator("input[type=file]").setInputFiles(path);
  await page.locator(CURRENT).waitFor();
  await page.locator(".cm-content").focus();
  const offset = at.exec(readFileSync(path, "utf8"))?.[0].length ?? 0;
  for (let step = 0; step < offset; step++) await page.keyboard.press("ArrowRight");
  const figures: Figure[] = [];
  for (let edit = 1; edit <= EDITS; edit++) {
    await page.keyboard.press("Shift+ArrowLeft");
    await page.keyboard.press(String(edit));
    await page.locator("[data-figure=steady][data-current=true]").waitFor();
    const { typed, shown, solve } =
      await page.evaluate<Record<"typed" | "shown" | "solve", number>>("timing");
    const work = `${path.replace(/.*\//, "")}: edit to odds, over 3 solves and the pause`;
    figures.push({
      work,
      value: (shown - typed) / (3 * solve + PAUSE_MS),
      unit: "x",
      atMost: 1,
      detail: `${rounded(shown - typed)} ms; solve ${rounded(solve)} ms`,
    });
    await page.locator(CURRENT).waitFor();
  }
  return figures.sort((a, b) => a.value - b.value)[EDITS >> 1] as Figure;
}

export async function* web(): AsyncGenerator<Figure> {
  yield {
    work: "the exported player, gzipped",
    value: kilobytes([readFileSync(join(SITE, "player.html"))]),
    unit: " kB",
    atMost: 120,
  };
  const [site, browser] = await Promise.all([serve(SITE, 0), launchChromium()]);
  const page = await browser.newPage();
  await page.addInitScript(WATCH);
  const loaded: Promise<Buffer>[] = [];
  page.on("response", (response) => loaded.push(response.body()));
  await page.goto(site.url, { waitUntil: "networkidle" });
  const files = await Promise.all(loaded);
  page.removeAllListeners("response");
  yield { work: "the first screen, gzipped", value: kilobytes(files), unit: " kB" };
  yield {
    work: "  of which the editor",
    value: kilobytes(
      files.filter((file) => file.includes("cm-scroller") && file.includes("contenteditable")),
    ),
    unit: " kB",
    atMost: 0,
  };
  const edited = [
    [fixture("ferry.story"), /^.*?hp \d+/s],
    [join(repository, "packages/opigs-game/games/lighthouse.adv"), /^.*?\n[^:\n]*(:\d+){6}/],
  ] as const;
  for (const [path, at] of edited) {
    await page.goto(`${site.url}#/workshop`);
    await page.getByText("A small story").waitFor();
    yield await afterEdit(page, path, at);
  }
  await browser.close();
  site.close();
}
