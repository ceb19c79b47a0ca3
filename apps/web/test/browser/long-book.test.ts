// An author finds the way in a book of 400 sections.
import { expect, test } from "vitest";
import {
  COIN,
  downloaded,
  drop,
  editing,
  lineAtCursor,
  open,
  PHONE,
  PNG,
  press,
  rewrite,
  sees,
  tab,
  visit,
} from "./site.ts";

const LAPTOP = { viewport: { width: 1366, height: 650 } };
const ways = (n) =>
  n === 400 ? "You have won." : `To walk, turn to ${n + 1}. To run, turn to ${Math.min(400, n + 7)}.`;
const MANUSCRIPT = `The Road\n\n${Array.from({ length: 400 }, (_, at) => `${at + 1}\n\nPost ${at + 1} is here. Lose 1 HOPE. ${ways(at + 1)}\n\n`).join("")}`;
const draftOf = (page) => downloaded(page, /^Download$/);

async function road(options) {
  const page = await visit("workshop", options);
  await drop(page, "road.txt", MANUSCRIPT);
  await sees(page, "[data-figure=steady]", /100(\.0)?%.*provisional.*401/s);
  await press(page, "Dismiss");
  return page;
}

/** The names of the scenes that are wholly inside the map's frame. */
const inSight = (page) =>
  page.locator(".map").evaluate((map) => {
    const frame = map.getBoundingClientRect();
    const isInside = ({ left, right, top, bottom }) =>
      left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom;
    return [...map.querySelectorAll(".scene")]
      .filter((each) => isInside(each.getBoundingClientRect()))
      .map((each) => each.title);
  });

test.each([
  ["a laptop", LAPTOP],
  ["a phone", PHONE],
])("on %s, the list leads to a scene, and the map shows its neighbours", async (_, options) => {
  const page = await road(options);
  await tab(page, "Scenes");
  await page.getByLabel("Filter the scenes").fill("214");
  await page.keyboard.press("Enter");
  await sees(page, ".sources", /214:\s*207\s*213/);
  await tab(page, "Map");
  await expect.poll(() => inSight(page)).toEqual(["207", "213", "214", "215", "221"]);
  expect((await page.locator(".scene").first().boundingBox()).width).toBe(136);
  const { height } = await page.locator(".map").boundingBox();
  await press(page, /^401 to-dos/);
  await expect.poll(() => page.locator(".unfolded li").count()).toBe(401);
  expect((await page.locator(".map").boundingBox()).height).toBe(height);
});

test("the overview fits, zooms about the picked scene, and pans by dragging", async () => {
  const page = await road(LAPTOP);
  await page.keyboard.press("Control+f");
  await page.keyboard.type("Post 214 is");
  await page.keyboard.press("Enter");
  await tab(page, "Map");
  await press(page, "Overview");
  await press(page, "Whole window");
  await expect.poll(async () => (await inSight(page)).length).toBe(400);
  for (let step = 0; step < 7; step++) await press(page, "Zoom in");
  expect(await inSight(page)).toContain("214");
  const top = () => page.locator(".map").evaluate((map) => map.scrollTop);
  const before = await top();
  await page.mouse.move(30, 400);
  await page.mouse.down();
  await page.mouse.move(30, 300, { steps: 4 });
  await page.mouse.up();
  expect((await top()) - before).toBeCloseTo(100, -1);
});

test("the map goes to the right line while the text has an error, and play starts there", async () => {
  const page = await editing(COIN);
  await tab(page, "Map");
  await press(page, "Overview");
  await sees(page, ".scene.on-route b", "Fork\nToss\nHeads");
  await sees(page, ".scene.costly b", "Fork\nToss");
  await rewrite(page, COIN.replace("## Fork", "\n\n\n@oops\n## Fork"));
  await sees(page, ".problems", "Error");
  await page.locator(".scene", { hasText: "Heads" }).click();
  expect(await lineAtCursor(page)).toBe("## Heads");
  await rewrite(page, `${COIN}## Attic\n@lose\n`);
  await sees(page, ".unreachable", /Attic\s+no play reaches it/);
  await page.locator(".scene", { hasText: "Heads" }).click();
  await press(page, "Play from here");
  await sees(page, ".ending", "Victory");
});

test("a name leads to its scene, a rename is one undo, and the goal and the panel outlast it and a test play", async () => {
  const page = await editing(COIN);
  await page.getByLabel("A win is").selectOption("Tails");
  await page
    .locator(".token-link", { hasText: "Tails" })
    .first()
    .click({ modifiers: ["Control"] });
  expect(await lineAtCursor(page)).toBe("## Tails");
  await tab(page, "Scenes");
  await page.getByLabel("The new name").fill("Crown");
  await press(page, /^Rename$/);
  expect(await draftOf(page)).toBe(COIN.replaceAll("Tails", "Crown"));
  await press(page, /^Play$/);
  await page.getByRole("link", { name: "Back to the draft" }).first().click();
  await sees(page, ".sources", "Crown");
  expect(await page.getByLabel("A win is").inputValue()).toBe("Crown");
  await press(page, "Undo");
  expect(await draftOf(page)).toBe(COIN);
});

test("a draft that opens with an error has every tab", async () => {
  const page = await visit("workshop");
  await open(page, "a.story", "# A\n## B\n-> C\n");
  await sees(page, "[role=tab]", "Odds\nScenes\nMap\nBalance\nChances\nGuide\nPictures");
});

test("what is no picture is refused, and a picture goes where it breaks nothing", async () => {
  const page = await editing(COIN);
  await tab(page, "Pictures");
  await drop(page, "text.png", "text");
  await sees(page, ".notices", "not a PNG");
  await drop(page, "map.png", PNG);
  await page.locator(".cm-line", { hasText: "- Toss" }).click();
  await press(page, "Insert map.png");
  await sees(page, ".cm-content", /## Fork\s+!\[Picture\]\(map\.png\)\s+- Toss/);
});

test("a host's own page is not exported as the game, and the notice goes when the export succeeds", async () => {
  const page = await editing(COIN);
  await page.route("**/player.html", (route) => route.fulfill({ body: "<html>Log in</html>" }));
  await press(page, "Export a page");
  await sees(page, ".notices", "nothing was exported");
  await page.unrouteAll();
  expect(await downloaded(page, "Export a page")).toContain("<title>Coin</title>");
  await sees(page, ".notices", /^$/);
});
