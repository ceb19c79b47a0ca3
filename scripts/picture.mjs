// `pnpm picture`: takes the README's picture of the workshop.
import { join } from "node:path";
import { launchChromium } from "../config/chromium.mjs";
import { root } from "./pnpm.mjs";
import { serve } from "./serve.mjs";

const [site, browser] = await Promise.all([serve(join(root, "apps/web/dist"), 0), launchChromium()]);
const page = await browser.newPage({ viewport: { width: 1360, height: 800 }, reducedMotion: "reduce" });
await page.goto(`${site.url}#/workshop`);
await page.getByRole("button", { name: "The Elf Who Left the Sauna" }).click();
await page.locator("[data-figure=best][data-current=true]").waitFor();
await page.getByRole("tab", { name: "Map" }).click();
await page.locator(".map svg").waitFor();
await page.screenshot({ path: join(root, "docs/workshop.png") });
await browser.close();
site.close();
