// No slip of a thumb or a key costs a game, a draft or a pet.
import { join } from "node:path";
import { expect, test } from "vitest";
import { COIN, downloaded, drop, editing, open, PHONE, press, rewrite, sees, url, visit } from "./site.ts";

const FIGHT =
  "# Fight\n@hero Aino: hp 400, potions 2\n## Pit\n@fight Ogre: hp 900, beef 28, flee -> Out\n@win\n## Out\n@lose\n";
const draftOf = (page) => downloaded(page, /^Download$/);

async function playing(text, options) {
  const page = await visit("", options);
  await page.getByLabel("Seed").fill("5");
  await drop(page, "game.story", text);
  await page.locator(".choices").waitFor();
  return page;
}

test.each([360, 412])(
  "at %d px a fight's buttons keep their places and their words, and the foe is in sight",
  async (width) => {
    const page = await playing(FIGHT.replace("hp 900", "hp 60").replace("hp 400", "hp 90"), {
      ...PHONE,
      viewport: { width, height: 740 },
    });
    await sees(page, "aside", "Seed 5");
    await page.getByLabel("Show my chance").check();
    await sees(page, ".fighters", /Ogre\s+60\/60/);
    const places = () =>
      page
        .locator(".choice")
        .evaluateAll((all) => all.map((each) => [each.offsetLeft, each.offsetWidth, each.offsetHeight]));
    const before = await places();
    while (await page.getByRole("button", { name: "Drink" }).evaluate((button) => button.disabled))
      await page.getByRole("button", { name: "Attack" }).tap();
    await sees(page, ".chance", /%.*%.*%/s);
    expect(await places()).toEqual(before);
    expect(
      await page.locator(".choice bdi").evaluateAll((all) => all.map((each) => each.getClientRects().length)),
    ).toEqual([1, 1, 1]);
    expect(
      await page
        .locator(".choice")
        .evaluateAll((all) => all.every((each) => each.scrollHeight <= each.offsetHeight)),
    ).toBe(true);
  },
);

test("a double tap answers one question", async () => {
  const page = await playing("# T\n## A\n- On -> B\n## B\n- Fall -> C\n## C\n@win\n", PHONE);
  await page.locator(".choice").tap();
  await page.locator(".choice").tap({ force: true });
  await page.waitForTimeout(600);
  await sees(page, ".choice", "Fall");
  await page.locator(".choice").tap();
  await sees(page, ".ending", "Victory");
});

test.each([
  [["1", "1"], "Door 11"],
  [["1", "Enter"], "Door 1"],
  [["7"], "Door 7"],
])("of twelve choices, the keys %j typed slowly pick %s", async (keys, label) => {
  const page = await playing(
    `# T\n## A\n${Array.from({ length: 12 }, (_, at) => `- Door ${at} -> B\n`).join("")}## B\n@win\n`,
  );
  for (const key of keys) await page.keyboard.press(key, { delay: 500 });
  await sees(page, ".line.quiet", new RegExp(`${label}$`));
});

test("saved games say how they stand, and neither a test play nor a game with no choice made is among them", async () => {
  const page = await playing(COIN);
  await press(page, "Give up");
  await press(page, "Play again");
  await page.locator(".choices").waitFor();
  await page.goto(`${url}#/workshop`);
  await open(page, "coin.story", COIN);
  await press(page, /^Play$/);
  await page.getByRole("link", { name: "Back to the draft" }).first().click();
  await page.locator(".cm-content").waitFor();
  await page.goto(url);
  await sees(page, ".shelf small", /^Lost · .*"Tails"\.$/);
});

test("a worker that does not load is not taken for a large game", async () => {
  const page = await playing(COIN);
  await page.context().route("**/worker.js", (route) => route.abort());
  await page.getByLabel("Show my chance").check();
  await sees(page, "aside", "could not be loaded");
  await page.context().unrouteAll();
  await page.getByLabel("Show my chance").uncheck();
  await page.getByLabel("Show my chance").check();
  await sees(page, ".chance", "50.0%");
});

test("Tab completes a name, a whole name is let go, and Enter changes none", async () => {
  const start = "# T\n## The Cellar\n@lose\n## The Cell\n@win\n## Home\n";
  const page = await editing(`${start}@lose`);
  await rewrite(page, start);
  await page.keyboard.type("- Go home -> Ho", { delay: 30 });
  await page.locator(".cm-tooltip-autocomplete").waitFor();
  await page.waitForTimeout(300);
  await page.keyboard.press("Tab");
  await page.keyboard.type("\n- Go down -> The Cell", { delay: 30 });
  await page.waitForTimeout(300);
  expect(await page.locator(".cm-tooltip-autocomplete").count()).toBe(0);
  await page.keyboard.press("Enter");
  expect(await draftOf(page)).toBe(`${start}- Go home -> Home\n- Go down -> The Cell\n`);
});

test("a tune outlasts a change of tab, and Undo and Redo a test play, from any panel", async () => {
  const page = await editing(COIN);
  await page.getByRole("tab", { name: "Balance" }).click();
  await page.getByRole("slider").focus();
  for (let step = 0; step < 10; step++) await page.keyboard.press("ArrowRight", { delay: 30 });
  expect(await draftOf(page)).toBe(COIN);
  await press(page, /^Tune$/);
  await page.getByRole("tab", { name: "Map" }).click();
  await sees(page, "[data-figure=steady]", "35.0%");
  await press(page, /^Play$/);
  await page.locator(".choices").waitFor();
  await page.goBack();
  await page.getByRole("tab", { name: "Map" }).click();
  await page.keyboard.press("Control+z");
  expect(await draftOf(page)).toBe(COIN);
  await press(page, "Redo");
  expect(await draftOf(page)).toBe(COIN.replace("brains 11", "brains 7"));
});

test("a draft's name follows its title until it is renamed, and another tab keeps the new name", async () => {
  const page = await editing(COIN);
  const name = (tab) => tab.getByLabel("The draft's name").inputValue();
  await page.locator(".cm-line").first().click();
  await page.keyboard.press("End");
  await page.keyboard.type("age", { delay: 30 });
  expect(await name(page)).toBe("Coinage");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByLabel("The draft's name").fill("Mine");
  await expect.poll(() => name(page)).toBe("Mine");
  await page.keyboard.type("s");
  await page.reload();
  expect(await name(page)).toBe("Mine");
  await sees(page, ".safety", "seven days");
});

test("a link says that it is copied, and a notice goes with its cause", async () => {
  const page = await editing(COIN, { permissions: ["clipboard-read", "clipboard-write"] });
  await rewrite(page, "# T\n## A\n");
  await press(page, /^Play$/);
  await sees(page, ".notices", "Mend it first");
  await rewrite(page, COIN);
  await sees(page, ".notices", /^$/);
  await press(page, "Share a link");
  await sees(page, ".toolbar", "The link is copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("#/game/1.");
});

test("what would kill the pet is said beside its button, and asked about", async () => {
  const page = await visit("pet", PHONE);
  await page.getByLabel("Amount").fill("9");
  await sees(page, ".dangers", "would kill it");
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await page.getByRole("button", { name: "Feed" }).tap();
  await asked;
  await sees(page, "[data-gauge=R]", "+5");
});

test("tabs share the pet's hours and the language, and the focus stays after a rename and a winning guess", async () => {
  const page = await visit("pet");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByLabel("Your hours").waitFor();
  await page.getByLabel("Name").fill("Mirri");
  await page.keyboard.press("Enter");
  await sees(page, ".reaction", "Mirri");
  expect(await page.evaluate(() => document.activeElement.value)).toBe("Mirri");
  await page.getByLabel("Your hours").fill("18-22");
  await press(page, "Suomi");
  await sees(other, "nav", "Työpaja");
  await expect.poll(() => other.getByLabel("Käyntiaikasi").inputValue()).toBe("18-22");
  await page.goto(`${url}#/lukupeli`);
  for (const line of ["14", "107"]) {
    await page.getByRole("textbox").fill(line);
    await page.keyboard.press("Enter");
  }
  await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe("Uusi peli");
});

test("a damaged stored pet offers a new one", async () => {
  const page = await visit("pet");
  await sees(page, "[data-gauge=R]", "+5");
  await page.evaluate(async () => {
    const request = indexedDB.open("pelikone");
    await new Promise((done) => request.addEventListener("success", done));
    const change = request.result.transaction("pet", "readwrite");
    change.objectStore("pet").put("rubbish", "home");
    await new Promise((done) => change.addEventListener("complete", done));
  });
  await page.reload();
  await sees(page, "main", "damaged");
  await press(page, "New pet");
  await sees(page, "[data-gauge=R]", "+5");
});

test("opened from the disk, the page says why it does not start", async () => {
  const page = await visit();
  expect(await page.locator("#unstarted").count()).toBe(0);
  await page.goto(`file://${join(import.meta.dirname, "../../dist/index.html")}`);
  await sees(page, "#unstarted", "only from a web server");
});
