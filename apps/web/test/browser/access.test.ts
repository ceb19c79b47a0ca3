import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "vitest";
import { press, sees, url, visit } from "./site.ts";

test.each([
  ["light", 1280],
  ["dark", 360],
])("in %s at %d px, every screen fits and has no serious finding", async (colorScheme, width) => {
  const page = await visit("", { colorScheme, viewport: { width, height: 800 } });
  const findings = [];
  async function examine(selector) {
    await page.locator(selector).first().waitFor();
    const { violations } = await new AxeBuilder({ page }).analyze();
    for (const { id, impact, nodes } of violations)
      if (/serious|critical/.test(impact))
        findings.push(`${selector}: ${id} ${nodes[0].html} ${nodes[0].failureSummary}`);
    if ((await page.evaluate(() => document.documentElement.scrollWidth)) > width)
      findings.push(`${selector}: too wide`);
  }
  await examine("h1");
  await press(page, "Ralph the Rogue");
  await examine(".choices");
  while ((await page.locator(".ending").count()) === 0) await page.keyboard.press("0");
  await examine(".ending");
  for (const [route, selector] of [
    ["pet", ".gauge"],
    ["lukupeli", "text=Enter a seed"],
    ["workshop", "text=A small story"],
  ]) {
    await page.goto(`${url}#/${route}`);
    await examine(selector);
  }
  await press(page, "A small story");
  await sees(page, "[data-figure=best]", "%");
  for (const [name, selector] of [
    ["Odds", "table"],
    ["Scenes", ".scene-list button"],
    ["Map", ".scene"],
    ["Balance", ".levers"],
    ["Chances", "[aria-label=Chances] .shares li"],
    ["Guide", ".walkthrough h3"],
    ["Pictures", "text=Add a picture"],
  ]) {
    await page.getByRole("tab", { name }).click();
    await examine(selector);
  }
  expect(findings).toEqual([]);
});
