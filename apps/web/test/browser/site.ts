// The built page, served under a path, and a visitor who meets no error and asks nothing of any other host.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../../../../config/chromium.mjs";
import { serve } from "../../../../scripts/serve.mjs";

const site = await serve(join(import.meta.dirname, "../../dist"), 0, "/some/path/");
const browser = await launchChromium();
export const { url } = site;
export const folder = mkdtempSync(join(tmpdir(), "pelikone-web-"));

afterAll(async () => {
  await browser.close();
  site.close();
  rmSync(folder, { recursive: true });
});

export async function visit(route = "", options = {}) {
  const context = await browser.newContext({
    reducedMotion: "reduce",
    locale: "en",
    timezoneId: "UTC",
    ...options,
  });
  const faults = [];
  context.setDefaultTimeout(30_000);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on(
    "request",
    (request) =>
      /^(blob|data|file):/.test(request.url()) || request.url().startsWith(url) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(`${url}#/${route}`);
  return page;
}

export const press = (page, name) => page.getByRole("button", { name }).first().click();
export const sees = (page, selector, text) =>
  expect.poll(async () => (await page.locator(selector).allInnerTexts()).join("\n")).toMatch(text);
export const open = (page, name, content) =>
  page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
export const fixture = (name) => readFileSync(join(import.meta.dirname, "fixtures", name), "utf8");

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path(), "utf8");
}

export function command(app, args, input = "") {
  const bin = join(import.meta.dirname, `../../../${app}/dist/${app}.cjs`);
  return execFileSync(process.execPath, [bin, ...args], {
    cwd: folder,
    input,
    encoding: "utf8",
    stdio: "pipe",
    env: { TZ: "UTC", HOME: folder },
  });
}

/** A d20 reaches 11 half of the time. */
export const COIN =
  "# Coin\n\n@hero Aino: hp 20, brains 13\n\n## Fork\n\n- Toss -> Toss\n- Give up -> Tails\n\n## Toss\n\n@test brains 11 -> Heads\n-> Tails\n\n## Heads\n\n@win\n\n## Tails\n\n@lose\n";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const ofGames = (name) =>
  readFileSync(join(import.meta.dirname, "../../../../packages/opigs-game/test/fixtures", name), "utf8");
export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
  "base64",
);

export const drop = (page, name, bytes) =>
  page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(content)], fileName));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, [...Buffer.from(bytes)]],
  );

export async function editing(text, options) {
  const page = await visit("workshop", options);
  await open(page, "coin.story", text);
  await sees(page, "[data-figure=steady]", "%");
  return page;
}

export async function rewrite(page, text) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

export const tab = (page, name) => page.getByRole("tab", { name }).click();
export const lineAtCursor = (page) =>
  page.evaluate(() => getSelection().anchorNode.parentElement.closest(".cm-line")?.textContent);
