import { execFileSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { COIN, drop, folder, open, PHONE, PNG, press, sees, url, visit } from "./site.ts";

const ROLLED =
  "# Luola\n@rules language fi\n@stat Onni: 1d1000\nOn *pimeää*, ja onnesi on {Onni}.\n## A\n- Heitä -> B\n## B\n@set Onni = 1d1000\n- Ulos -> C\n## C\n@win\n";
const linkTo = (text) => `game/1.${gzipSync(text).toString("base64url")}`;

test("a new game starts at its title, and is on the shelf only after a choice", async () => {
  const page = await visit("", PHONE);
  await press(page, "The Moon in Pawn");
  await page.locator(".choices").waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  const seed = await page.locator(".tools").innerText();
  await page.reload();
  await sees(page, ".tools", seed);
  await page.goto(url);
  await page.locator(".cards").first().waitFor();
  expect(await page.locator(".shelf").count()).toBe(0);
});

test("a choice is taken back, and its dice stay as they were", async () => {
  const page = await visit();
  await drop(page, "a.story", ROLLED);
  await press(page, "Heitä");
  await sees(page, ".choice", "Ulos");
  const rolled = await page.locator(".sheet").innerText();
  await press(page, "Peru valintani");
  await press(page, "Heitä");
  await sees(page, ".choice", "Ulos");
  expect(await page.locator(".sheet").innerText()).toBe(rolled);
  await drop(page, "b.story", ROLLED.replace("fi", "fi, undo no").replace("Heitä", "Hyppää"));
  await press(page, "Hyppää");
  await sees(page, ".choice", "Ulos");
  expect(await page.locator(".undo").count()).toBe(0);
});

test("a shared link speaks the story's language, shows its prose, and offers the game under way", async () => {
  const page = await visit(linkTo(ROLLED));
  await sees(page, ".prose", /^On pimeää, ja onnesi on \d+\.$/);
  await press(page, "Pelaa");
  await press(page, "Heitä");
  await page.goto(`${url}#/${linkTo(ROLLED)}`);
  await page.getByRole("link", { name: "Jatka peliä" }).click();
  await sees(page, ".choice", "Ulos");
});

test("hints stay on, a long shelf folds, and Delete says which game it means", async () => {
  const page = await visit();
  await drop(page, "coin.story", COIN);
  await page.getByLabel("Show my chance").check();
  for (let game = 0; game < 4; game++) {
    await sees(page, ".chance", "50.0%");
    await page.keyboard.press("1");
    await press(page, "Play again");
  }
  await page.goto(url);
  await sees(page, "main", "Show all 4");
  expect(await page.locator(".shelf li").count()).toBe(3);
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await press(page, "Delete");
  expect(await asked).toMatch(/"Coin" \(Lost · .*Tails.*\d:\d\d/);
});

test("in Finnish, the home screen and its notices are Finnish", async () => {
  const page = await visit("", { locale: "fi" });
  await sees(page, "main", /Noppatarinoita.*Avaa tiedosto/s);
  await open(page, "x.json", "{");
  await sees(page, ".notices", "ei ole ehjä tallennus");
});

test("a pet's name cannot be only spaces", async () => {
  const page = await visit("pet");
  await page.getByLabel("Name").fill("  ");
  expect(await page.getByLabel("Name").evaluate((field) => field.checkValidity())).toBe(false);
});

test("a Word manuscript comes in with its picture, which its download then holds", async () => {
  const markdown = `# 1\n\n![A map](data:image/png;base64,${PNG.toString("base64")})\n\nTurn to 2.\n\n# 2\n\nYou have won.\n`;
  const page = await visit("workshop");
  await drop(
    page,
    "cave.docx",
    execFileSync("pandoc", ["--to=docx", "--output=-"], { input: markdown, cwd: folder }),
  );
  await sees(page, "[data-figure=steady]", "provisional");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, /^Download$/)]);
  await download.saveAs(`${folder}/cave.zip`);
  const other = await visit("workshop");
  await other.locator("input[type=file]").setInputFiles(`${folder}/cave.zip`);
  await press(other, /^Play$/);
  await expect.poll(() => other.getByAltText("A map").evaluate((image) => image.naturalWidth)).toBe(1);
});
