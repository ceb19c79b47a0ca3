import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COIN, command, downloaded, drop, fixture, folder, open, press, sees, url, visit } from "./site.ts";

test("a seed gives the command line's game, a reload loses nothing, and saves go both ways", async () => {
  const page = await visit();
  await page.getByLabel("Seed").fill("7");
  await press(page, "The Elf Who Left the Sauna");
  await page.locator(".choices").waitFor();
  for (const key of "10") await page.keyboard.press(key);
  const before = await page.locator("article").innerText();
  await page.reload();
  await expect.poll(() => page.locator("article").innerText()).toBe(before);

  writeFileSync(join(folder, "web.json"), await downloaded(page, "Download save"));
  const summary = (text) => text.slice(text.lastIndexOf("\nSummary"));
  const resumed = command("opigs", ["resume", "web.json"], "0\n0\n2\n1\n".repeat(300));
  expect(resumed).toContain("\nSummary");
  expect(summary(resumed)).toBe(
    summary(command("opigs", ["sauna", "--seed", "7"], `1\n0\n${"0\n0\n2\n1\n".repeat(300)}`)),
  );

  command("opigs", ["sauna", "--seed", "7", "--save", "cli.json"], "1\n0\nsave\nquit\n");
  await page.goto(url);
  await open(page, "cli.json", readFileSync(join(folder, "cli.json")));
  await expect.poll(() => page.locator("article").innerText()).toBe(before);
});

test("an adventure plays to its ending by keyboard alone", async () => {
  const page = await visit();
  const ralph = page.getByRole("button", { name: "Ralph the Rogue" });
  while (!(await ralph.evaluate((button) => button === document.activeElement)))
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  while ((await page.locator(".ending").count()) === 0) await page.keyboard.press("0");
  await sees(page, ".ending h2", /Victory|Defeat/);
});

test("a dropped file plays, with hints, and a broken one opens in the workshop", async () => {
  const page = await visit();
  await drop(page, "coin.story", COIN.replace("-> Toss", "-> Tos"));
  await sees(page, ".problems", "line 7");
  await sees(page, ".notices", 'line 7: unknown scene "Tos"');
  expect(
    await page.evaluate(() => getSelection().anchorNode.parentElement.closest(".cm-line").textContent),
  ).toBe("- Toss -> Tos");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await drop(page, "coin.story", COIN);
  await page.getByLabel("Show my chance").check();
  await sees(page, ".chance", /^50\.0%\nbest\n0\.0%$/);
});

test("the pet ages while the page is closed, and eekotsi.dat goes in and out", async () => {
  const page = await visit();
  await page.clock.setFixedTime("2007-11-27T13:30:00Z");
  await page.goto(`${url}#/pet`);
  page.on("dialog", (dialog) => dialog.accept());
  await open(page, "eekotsi.dat", "2007-11-27-13-24-15\n+4\n+2\n+1\nMirri\n");
  await sees(page, "[data-gauge]", "+4\n+2\n+1");
  await page.clock.setFixedTime("2007-11-27T16:30:00Z");
  await page.reload();
  await sees(page, "[data-gauge]", "+3\n-1\n+0");
  expect(await downloaded(page, "Download eekotsi.dat")).toMatch(
    /^2007-11-27-16-30-00\n\+3\n-1\n\+0\nMirri\n/,
  );
  await press(page, "Suomi");
  await sees(page, "h2", "Jos kukaan ei tule");
});

test("opening an older copy of the pet asks first, and the living one can be brought back", async () => {
  const page = await visit("pet");
  await sees(page, "[data-gauge=R]", "+5");
  const older = await downloaded(page, "Download eekotsi.dat");
  await press(page, "Feed");
  await sees(page, "[data-gauge=R]", "+6");
  const refused = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await open(page, "eekotsi.dat", older);
  await refused;
  await sees(page, "[data-gauge=R]", "+6");
  page.once("dialog", (dialog) => dialog.accept());
  await open(page, "eekotsi.dat", older);
  await sees(page, "[data-gauge=R]", "+5");
  await press(page, "Bring back");
  await sees(page, "[data-gauge=R]", "+6");
  await press(page, "Feed");
  await sees(page, "[data-gauge=R]", "+7");
});

test("two tabs lose no update of the pet", async () => {
  const first = await visit("pet");
  const second = await first.context().newPage();
  await second.goto(`${url}#/pet`);
  for (const _ of [1, 2]) await Promise.all([first, second].map((page) => press(page, "Feed")));
  for (const page of [first, second]) await sees(page, "[data-gauge=R]", "+9");
});

test("Lukupeli draws Python 2's number", async () => {
  const page = await visit("lukupeli");
  for (const line of ["14", "300", "107"]) {
    await page.getByRole("textbox").fill(line);
    await page.keyboard.press("Enter");
  }
  await sees(page, "main", /smaller.*indeed 107.*2 guesses/s);
});

test("storage of version 1 opens", async () => {
  const page = await visit();
  const { local, pet } = JSON.parse(fixture("storage-v1.json"));
  await page.clock.setFixedTime("2007-11-27T13:30:00Z");
  await page.evaluate(
    async ([entries, home]) => {
      Object.assign(localStorage, entries);
      const request = indexedDB.open("pelikone");
      request.onupgradeneeded = () =>
        request.result
          .createObjectStore("pet")
          .put({ ...home, file: new TextEncoder().encode(home.file) }, "home");
      await new Promise((done) => request.addEventListener("success", done));
    },
    [local, pet],
  );
  await page.goto(`${url}#/play/one`);
  await sees(page, "article", "The Poker");
  await page.goto(`${url}#/workshop/one`);
  await sees(page, "[data-figure=best]", "50.0%");
  await page.goto(`${url}#/pet`);
  await sees(page, ".reaction", "Mirri");
});
