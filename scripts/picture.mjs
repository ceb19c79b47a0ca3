// `pnpm picture`: takes the README's pictures of the workshop and of a printed book.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { launchChromium } from "../config/chromium.mjs";
import { root } from "./pnpm.mjs";
import { serve } from "./serve.mjs";

const BOOK_PAGES = [1, 4, 6];

/** @param {import("playwright-core").Browser} browser */
async function workshopPicture(browser) {
  const site = await serve(join(root, "apps/web/dist"), 0);
  const page = await browser.newPage({ viewport: { width: 1360, height: 800 }, reducedMotion: "reduce" });
  await page.goto(`${site.url}#/workshop`);
  await page.getByRole("button", { name: "The Moon in Pawn" }).click();
  await page.locator("[data-figure=best][data-current=true]").waitFor();
  await page.getByRole("tab", { name: "Map" }).click();
  await page.locator(".scene", { hasText: "The Market Square" }).click();
  await page.locator(".scene", { hasText: "The Town Hall" }).click();
  await page.locator(".token-heading", { hasText: "The Weathercock" }).waitFor();
  await page.screenshot({ path: join(root, "docs/workshop.png") });
  site.close();
}

/** @param {import("playwright-core").Browser} browser */
async function bookPicture(browser) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 100 } });
  await page.setContent(
    String(execFileSync(process.execPath, [join(root, "apps/opigs/dist/opigs.cjs"), "book", "moon"])),
  );
  const input = await page.pdf({ preferCSSPageSize: true });
  const sheets = BOOK_PAGES.map(String).map((number) => {
    const png = execFileSync(
      "pdftoppm",
      ["-png", "-scale-to-x", "432", "-scale-to-y", "-1", "-f", number, "-l", number],
      { input },
    );
    return `<img src="data:image/png;base64,${png.toString("base64")}">`;
  });
  await page.setContent(
    `<!doctype html><body style="display:flex;align-items:start;gap:16px;margin:16px;background:#8a8578">${sheets.join("")}`,
  );
  await page.screenshot({ path: join(root, "docs/book.png"), fullPage: true });
}

const browser = await launchChromium();
await workshopPicture(browser);
await bookPicture(browser);
await browser.close();
