import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  COIN,
  command,
  downloaded,
  drop,
  editing,
  folder,
  ofGames,
  open,
  PNG,
  press,
  rewrite,
  sees,
  visit,
} from "./site.ts";

const TRAIN = ofGames("night-train.story");

async function exported(page, text, name = "edition") {
  writeFileSync(join(folder, `${name}.story`), text);
  writeFileSync(join(folder, `${name}.html`), command("opigs", ["export", `${name}.story`]));
  await page.goto(`file://${folder}/${name}.html`);
}

test("night-train is played to an ending, with its sheet and its dice and nothing of OPIGS", async () => {
  const page = await visit();
  await open(page, "train.story", TRAIN);
  await sees(page, "article em", "sixth");
  await sees(page, ".sheet", /Nerve\s+\d\/\d\s+Coins/);
  while ((await page.locator(".ending").count()) === 0) await press(page, "Go over the roof");
  expect(await page.locator(".die").count()).toBeGreaterThan(3);
  expect(await page.locator("main").innerText()).not.toMatch(/\bhp\b|Level|Thief|Corridor/);
});

test.each(["A small story", "A gamebook with its own rules"])(
  "%s starts with exact odds and no warning",
  async (start) => {
    const page = await visit("workshop");
    await press(page, start);
    await sees(page, "[data-figure=best]", "exact");
    expect(await page.locator(".problems button").count()).toBe(0);
  },
);

test("the workshop takes a goal, and shows the starting rolls, the endings and the guide", async () => {
  const page = await editing(TRAIN);
  await page.locator("[data-figure=best]").click();
  await page.getByRole("tab", { name: "Chances" }).click();
  await sees(page, "[aria-label=Chances]", /Nerve 7\s+53\.8%.*In Time for Supper \(won\)\s+64\.0%/s);
  await page.getByLabel("A win is").selectOption("In Time for Supper");
  await sees(page, "[data-figure=best]", "64.0%");
  await page.getByRole("tab", { name: "Guide" }).click();
  await sees(page, ".walkthrough", /64\.04%.*1\. The Corridor/s);
});

test("a long solve shows an estimate first, and can be stopped", async () => {
  const page = await visit("workshop");
  await open(page, "keep.story", ofGames("deep-keep.story"));
  await sees(page, "[data-figure=steady]", /about 2\d%\s+an estimate, .* to /);
  await press(page, "Stop solving");
  await sees(page, "[data-figure=steady]", "stopped");
});

test("a picture is kept with its draft, and goes into play, the page and the book, but not the link", async () => {
  const page = await editing(COIN);
  await rewrite(page, COIN.replace("## Fork\n", "## Fork\n![A map](art/map.png)\n"));
  await press(page, "1 warning");
  await sees(page, ".problems", /Line 6.*"art\/map.png" is left out/s);
  await drop(page, "map.png", PNG);
  await sees(page, ".problems", /^$/);
  await page.reload();
  await page.getByRole("tab", { name: "Pictures" }).click();
  await sees(page, ".shelf", "map.png");
  for (const button of ["Export a page", "Make a book", "as Markdown"])
    expect(await downloaded(page, button)).toContain(PNG.toString("base64"));
  await press(page, "Share a link");
  await sees(page, ".toolbar", "leaves out the pictures");
  await press(page, /^Play$/);
  await expect.poll(() => page.getByAltText("A map").evaluate((image) => image.naturalWidth)).toBe(1);
});

test("a reader goes on in a corrected edition, and may finish the old one if the way has changed", async () => {
  const page = await visit();
  await exported(page, TRAIN);
  await press(page, "Try the dining car");
  await exported(page, TRAIN.replace("Snow flies", "Snow blows"));
  await sees(page, "article", /Snow blows.*Stake a coin/s);
  await press(page, "Buy a flask");
  await exported(
    page,
    TRAIN.replace("dining car -> The Dining Car", "dining car -> The Roof").replace(
      "roof -> The Roof",
      "roof -> The Dining Car",
    ),
  );
  await press(page, "Finish the old game");
  await sees(page, ".chips", "flask");
  await page.reload();
  await sees(page, ".chips", "flask");
  expect(await page.locator("dialog").count()).toBe(0);
});

test("in a sandboxed frame a Finnish page speaks Finnish, and starts again", async () => {
  const page = await visit();
  await exported(
    page,
    COIN.replace("@hero", "@rules language fi\n@hero").replace(
      "@test brains 11 -> Heads\n-> Tails",
      "- Heitä -> Heads",
    ),
    "framed",
  );
  writeFileSync(
    join(folder, "host.html"),
    '<iframe sandbox="allow-scripts" src="framed.html" width="900" height="900"></iframe>',
  );
  await page.goto(`file://${folder}/host.html`);
  const frame = page.frameLocator("iframe");
  await press(frame, "Toss");
  await sees(frame, "main", /Valitset: Toss.*Taso 1.*Siemenluku/s);
  await press(frame, "Aloita alusta");
  await press(frame, "Jätä kesken");
  await sees(frame, ".choice", "Give up");
});
