// No slip of a thumb or a key costs a game, a draft or a pet.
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
  open,
  PHONE,
  PNG,
  press,
  rewrite,
  sees,
  tab,
  url,
  visit,
} from "./site.ts";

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

const ROAD = `# T\n${[1, 2, 3, 4].map((at) => `## S${at}\n- Step ${at} -> S${at + 1}\n`).join("")}## S5\n@win\n`;

test.each([
  ["a mouse", {}],
  ["a finger", PHONE],
])("no button of a game or of the pet hears the second of two taps by %s", async (_, options) => {
  const game = await playing(ROAD, options);
  await game.keyboard.press("0");
  await game.keyboard.press("0");
  const pet = await visit("pet", options);
  await pet.locator(".pet").waitFor();
  for (const page of [game, pet]) {
    // The controls are only listened to, so that all stay where they are.
    await page.evaluate(() => {
      window.heard = 0;
      const hear = (event) => [event.preventDefault(), event.stopPropagation(), window.heard++];
      document.body.addEventListener("click", hear, { capture: true });
    });
    const buttons = await page.locator("button:enabled:visible, label.switch, label.button").all();
    for (const button of buttons) {
      await button.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await button.boundingBox();
      const middle = [x + width / 2, y + height / 2];
      if (options.hasTouch) for (const _ of [1, 2]) await page.touchscreen.tap(...middle);
      else await page.mouse.dblclick(...middle);
      await page.waitForTimeout(500);
    }
    expect([buttons.length > 3, await page.evaluate(() => window.heard)]).toEqual([true, buttons.length]);
  }
});

test("a double click sends the pet on holiday, and takes back one choice", async () => {
  const pet = await visit("pet");
  await pet.getByRole("button", { name: "Send on holiday" }).dblclick({ delay: 60 });
  await pet.waitForTimeout(500);
  expect(await pet.locator("pre.holiday").count()).toBe(1);
  const game = await playing(ROAD);
  for (const step of [1, 2, 3]) await press(game, `Step ${step}`);
  await game.locator(".undo").dblclick();
  await sees(game, ".choice", "Step 3");
});

test("an older tab of an exported page follows the reader's progress, and cannot overwrite it", async () => {
  writeFileSync(join(folder, "road.story"), ROAD);
  const body = command("opigs", ["export", "road.story"]);
  const older = await visit();
  await older
    .context()
    .route(`${url}road.html`, (route) => route.fulfill({ contentType: "text/html", body }));
  // As a tab that was frozen, it hears nothing.
  await older.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await older.goto(`${url}road.html`);
  await sees(older, ".choice", "Step 1");
  const newer = await older.context().newPage();
  await newer.goto(`${url}road.html`);
  for (const step of [1, 2]) await press(newer, `Step ${step}`);
  await older.waitForTimeout(300);
  await older.locator(".switch").click();
  await sees(older, ".choice", "Step 3");
  await newer.reload();
  await sees(newer, ".choice", "Step 3");
});

test("an edit that another tab overwrites in the same moment is kept as a draft of its own", async () => {
  const page = await editing(COIN);
  const read = () =>
    page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(":draft:")));
  const [[key, before]] = await read();
  await rewrite(page, `${COIN}// mine\n`);
  const other = await page.context().newPage();
  await other.goto(url);
  const { changedAt, ...record } = JSON.parse(before);
  const theirs = { ...record, text: `${COIN}// theirs\n`, changedAt: Date.now(), basedOn: changedAt };
  await other.evaluate(([name, value]) => localStorage.setItem(name, value), [key, JSON.stringify(theirs)]);
  await sees(page, ".notices", "Both are kept");
  expect((await read()).map(([, value]) => /mine|theirs/.exec(value)[0]).sort()).toEqual(["mine", "theirs"]);
});

test("a story that is dropped with its pictures keeps them, and what cannot be kept is named", async () => {
  const page = await visit();
  await page.evaluate(
    (files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [
      ["a.png", PNG],
      ["coin.story", COIN],
      ["b.gif", "GIF89a"],
    ].map(([name, bytes]) => [name, [...Buffer.from(bytes)]]),
  );
  await sees(page, ".notices", "Left out: b.gif");
  await tab(page, "Pictures");
  await sees(page, ".shelf", "a.png");
});

test("Enter after renaming a stat leaves the scene alone, Ctrl-Z in the filter the story, and Find counts", async () => {
  const page = await editing("# T\n@stat Grit: 1d6\n## Start\n@if Grit > 3 -> End\n@lose\n## End\n@win\n");
  await tab(page, "Scenes");
  await page.getByLabel("What to rename").selectOption({ label: "stat Grit" });
  for (const name of ["Nerve", "Sisu"]) {
    await page.getByLabel("The new name").fill(name);
    await page.keyboard.press("Enter");
    await sees(page, ".cm-content", `@stat ${name}`);
  }
  await page.getByLabel("Filter the scenes").pressSequentially("e");
  await page.keyboard.press("Control+z");
  await sees(page, ".cm-content", /@stat Sisu.*## Start/s);
  await page.keyboard.press("Control+f");
  await page.keyboard.type("sisu");
  await sees(page, ".cm-search output", "2 found");
});

test("no arrow of the Nearby map passes behind a box, a drag picks nothing, and a zoom keeps the view", async () => {
  const doors = Array.from({ length: 9 }, (_, at) => `D${at}`);
  const page = await editing(
    `# T\n## Hall\n${doors.map((door) => `- Go -> ${door}\n`).join("")}${doors.map((door, at) => `## ${door}\n${at % 2 ? "@win" : "-> Hall"}\n`).join("")}`,
    { viewport: { width: 1000, height: 600 } },
  );
  await tab(page, "Map");
  await page.locator(".way").first().waitFor({ state: "attached" });
  const hidden = await page.evaluate(() => {
    const boxes = [...document.querySelectorAll(".scene")];
    const isBehind = ({ x, y }) =>
      boxes.some(
        (box) =>
          x > box.offsetLeft &&
          x < box.offsetLeft + box.offsetWidth &&
          y > box.offsetTop + 1 &&
          y < box.offsetTop + box.offsetHeight - 1,
      );
    return [...document.querySelectorAll(".way")].filter((way) =>
      Array.from({ length: 100 }, (_, at) => way.getPointAtLength((way.getTotalLength() * at) / 100)).some(
        isBehind,
      ),
    ).length;
  });
  expect(hidden).toBe(0);
  const door = page.locator(".scene", { hasText: "D1" });
  await door.hover();
  await page.mouse.down();
  const { x, y } = await door.boundingBox();
  await page.mouse.move(x + 30, y + 5, { steps: 5 });
  await page.mouse.up();
  await sees(page, ".scene[aria-pressed=true]", "Hall");
  await page.locator(".map").evaluate((map) => map.scrollTo(0, 1000));
  const before = await page.locator(".map").evaluate((map) => map.scrollTop);
  await press(page, "Zoom in");
  expect(await page.locator(".map").evaluate((map) => map.scrollTop)).toBeGreaterThan(before);
});

test("on a phone, no stat's name is broken, and Korean bold text loses its stars", async () => {
  const page = await playing(
    "# T\n@rules language ko\n@stat Determination: 3\n@stat Provisions: 2\n## A\n문에는 **출입 금지(위험)**라고 적혀 있다.\n- On -> A\n- End -> B\n## B\n@win",
    PHONE,
  );
  await sees(page, ".turn strong", "출입 금지");
  const heights = await page.locator(".sheet dt").evaluateAll((all) => all.map((each) => each.offsetHeight));
  expect(Math.max(...heights)).toBeLessThan(24);
});
