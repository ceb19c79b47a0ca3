import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { COIN, command, downloaded, fixture, folder, open, press, sees, visit } from "./site.ts";

const NASTY = "</script><img src=x onerror=alert> $& <!--";
const STORY = COIN.replace("# Coin", () => `# ${NASTY}\n\n${NASTY}`).replaceAll("Heads", "<img onerror=x>");

async function expectPlainText(page) {
  await sees(page, "article", `${NASTY}\n\n${NASTY}`);
  expect(await page.locator("article img").count()).toBe(0);
}

test("a link holds the game as text, and opening it stores nothing", async () => {
  const page = await visit("workshop");
  await open(page, "a.story", STORY);
  await page.getByRole("tab", { name: "Map" }).click();
  await press(page, "Overview");
  await sees(page, ".scene", "<img onerror=x>");
  await press(page, "Share a link");
  const stored = await page.evaluate(() => ({ ...localStorage }));
  await page.goto(await page.getByLabel("The whole game is in this link").inputValue());
  await sees(page, "h1", NASTY);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(stored);
  await press(page, /^Play$/);
  await expectPlainText(page);
});

test.each([
  ["of version 1", fixture("link-v1.txt").trim(), "Coin"],
  ["with the end of its sentence", `${fixture("link-v1.txt").trim()}).`, "Coin"],
  ["cut short", fixture("link-v1.txt").slice(0, -20), "damaged"],
  [
    "too large",
    `game/1.${gzipSync(Buffer.alloc(17 * 2 ** 20)).toString("base64url")}`,
    "more than the limit",
  ],
])("a link %s", async (_, route, said) => {
  await sees(await visit(route), "main", said);
});

test("the button and the command export one page, which plays offline with hints", async () => {
  const page = await visit("workshop");
  await open(page, "a.story", STORY);
  const html = await downloaded(page, "Export a page");
  writeFileSync(join(folder, "a.story"), STORY);
  expect(command("opigs", ["export", "a.story"]).trim() === html.trim()).toBe(true);
  writeFileSync(join(folder, "a.html"), html);
  await page.context().setOffline(true);
  await page.goto(`file://${folder}/a.html`);
  await expectPlainText(page);
  expect(await page.title()).toBe(NASTY);
  await page.getByLabel("Show my chance").check();
  await sees(page, ".chance", "50.0%");
  await press(page, "Give up");
  await page.reload();
  await sees(page, ".ending", "Defeat");
  command("opigs", ["sauna", "--save", "other.json"], "quit\n");
  await open(page, "other.json", readFileSync(join(folder, "other.json")));
  await sees(page, ".notices", "a save of another game");
  await sees(page, ".ending", "Defeat");
});

test("neither exports a file with errors", async () => {
  const page = await visit("workshop");
  await open(page, "b.story", "# A\n\n## B\n\n-> Nowhere\n");
  await press(page, "Export a page");
  await sees(page, ".notices", "cannot be exported");
  await press(page, "Share a link");
  await sees(page, ".notices", /^[^\n]*cannot be shared[^\n]*line 5/);
  writeFileSync(join(folder, "b.story"), "# A\n\n## B\n\n-> Nowhere\n");
  expect(() => command("opigs", ["export", "b.story"])).toThrow("b.story:5");
});

test("the security policy stops a script that is put into the page", async () => {
  const page = await visit();
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" })),
  );
  expect(await page.title()).toContain("Pelikone");
});
