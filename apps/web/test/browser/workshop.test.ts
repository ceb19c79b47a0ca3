import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  COIN,
  command,
  downloaded,
  editing,
  folder,
  lineAtCursor,
  open,
  press,
  rewrite,
  sees,
  url,
  visit,
} from "./site.ts";

const STEADY = "[data-figure=steady]";

test("the odds follow the typing, and an old figure is never shown as current", async () => {
  const page = await editing(COIN);
  await sees(page, "[data-figure=best]", "50.0%");
  await rewrite(page, COIN.replace("brains 11", "brains 6"));
  expect(await page.locator("[data-figure=best]").innerText()).not.toContain("50.0%");
  await sees(page, "[data-figure=best]", "75.0%");
});

test("a long solve is cancelled by the next edit", async () => {
  const page = await visit("workshop");
  await press(page, "The Salt Mill");
  await sees(page, STEADY, "%");
  await rewrite(page, COIN);
  await sees(page, "[data-figure=best]", "50.0%");
});

test("a problem is underlined, and a scene's name is completed", async () => {
  const page = await editing(COIN);
  await rewrite(page, COIN.replace(/@lose\n$/, ""));
  await page.keyboard.type("-> Hea");
  await page.locator(".cm-lintRange-error").first().waitFor();
  await sees(page, ".cm-tooltip-autocomplete", "Heads");
  await page.waitForTimeout(150);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await sees(page, "[data-figure=best]", "100.0%");
});

test("a lever and the slider change the text, and both undo", async () => {
  const page = await visit("workshop");
  await press(page, "The Dark Lighthouse");
  await sees(page, STEADY, "%");
  const original = await downloaded(page, /^Download$/);
  await page.getByRole("tab", { name: "Balance" }).click();
  const lever = page.locator(".levers button").first();
  const [, line, promised] = /line (\d+).*[\d.]+% → ([\d.]+%)/s.exec(await lever.innerText());
  await lever.click();
  await sees(page, STEADY, promised);
  expect(await lineAtCursor(page)).toBe((await downloaded(page, /^Download$/)).split("\n")[line - 1]);
  await press(page, "Undo");
  await page.getByRole("slider").fill("80");
  await press(page, /^Tune$/);
  await sees(page, STEADY, /\b(79|80)\.\d%/);
  writeFileSync(join(folder, "tuned.adv"), await downloaded(page, /^Download$/));
  expect(JSON.parse(command("opigs", ["odds", "tuned.adv", "--json"])).winProbability).toBeCloseTo(0.8, 1);
  await press(page, "Undo");
  expect(await downloaded(page, /^Download$/)).toBe(original);
});

test.each(["A small story", "A generated adventure"])("%s is kept, renamed and listed", async (start) => {
  const page = await visit("workshop");
  await press(page, start);
  await sees(page, STEADY, "%");
  await page.getByLabel("The draft's name").fill("Mine");
  await page.goto(`${url}#/workshop`);
  await page.reload();
  await page.getByRole("link", { name: "Mine" }).click();
  await sees(page, STEADY, "%");
});

test.each([
  ["QuotaExceededError", "is full"],
  ["SecurityError", "is blocked"],
])("a %s is said plainly, and the work goes on", async (name, said) => {
  const page = await visit("workshop");
  await page.evaluate((kind) => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", kind);
    };
  }, name);
  await open(page, "coin.story", COIN);
  await sees(page, ".notices", said);
  expect(await downloaded(page, /^Download$/)).toBe(COIN);
});
