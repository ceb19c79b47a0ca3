import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../../../../scripts/serve.mjs";
import { firefox, webkit } from "./drivers.ts";

const PATIENTLY = { timeout: 30_000, interval: 200 };
const [CONTROL, ENTER] = ["\ue009", "\ue006"];
/** Two of a die's six faces win. */
const STORY =
  "# coin\n## fork\n- toss -> toss\n- wait -> toss\n## toss\n@roll 1d6: 1-2 -> heads\n@lose\n## heads\n@win\n";

test.each([
  ["Firefox", firefox],
  ["WebKit", webkit],
])("in %s: write, see the odds, share, play, reload, and feed the pet", async (_, launch) => {
  const site = await serve(join(import.meta.dirname, "../../dist"), 0, "/");
  onTestFinished(() => site.close());
  const browser = await launch();
  const sees = (selector, text) =>
    expect
      .poll(() => browser.ask(`document.querySelector("${selector}")?.textContent ?? ""`), PATIENTLY)
      .toMatch(text);
  async function click(selector, text = "") {
    const middle = `(() => {
      const found = [...document.querySelectorAll("${selector}")].find((each) => each.textContent.includes("${text}") && !each.ariaDisabled);
      found.scrollIntoView({ block: "center", behavior: "instant" });
      const { x, y, width, height } = found.getBoundingClientRect();
      return JSON.stringify({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) });
    })()`;
    const place = JSON.parse(await vi.waitFor(() => browser.ask(middle), PATIENTLY));
    const actions = [
      { type: "pointerMove", ...place },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await browser.act({ type: "pointer", id: "mouse", actions });
  }
  const stroke = (value, within = []) => [{ type: "keyDown", value }, ...within, { type: "keyUp", value }];
  const type = (actions) => browser.act({ type: "key", id: "keys", actions });

  await browser.go(`${site.url}#/workshop`);
  await click("button", "A small story");
  // The note about storage may still come, and move the editor.
  await sees("[data-figure=best]", "exact");
  await vi.waitFor(async () => {
    await click(".cm-line");
    expect(await browser.ask("document.activeElement.className")).toContain("cm-content");
  }, PATIENTLY);
  await type(stroke(CONTROL, stroke("a")));
  await type([...STORY].flatMap((key) => stroke(key === "\n" ? ENTER : key)));
  await sees("[data-figure=best]", "33.3%");
  await click("button", "Share a link");
  await sees(".toolbar", "The link");
  await browser.go(await browser.ask('document.querySelector(".link input").value'));
  await click("button.primary", "Play");
  await click(".choice", "wait");
  await sees(".ending", /Victory|Defeat/);
  await browser.reload();
  await sees("article", /wait.*(Victory|Defeat)/s);
  await browser.go(`${site.url}#/pet`);
  await sees("[data-gauge=R]", "+5");
  await click("button", "Feed");
  await sees("[data-gauge=R]", "+6");
  await browser.reload();
  await sees("[data-gauge=R]", "+6");
});
