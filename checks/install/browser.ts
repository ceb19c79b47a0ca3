import { buildSync } from "esbuild";

export { launchChromium } from "../../config/chromium.mjs";

/** Bundles a program for the web, runs it in an empty page, and gives the arguments of each console.log. */
export async function logsInBrowser(browser, contents, resolveDir) {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir, loader: "ts" },
    bundle: true,
    platform: "browser",
    write: false,
  });
  const page = await browser.newPage();
  return page.evaluate(`(async () => {
    const logs = [];
    const console = { log: (...values) => logs.push(values) };
    ${outputFiles[0].text}
    // Lets the program's promises settle.
    await new Promise((done) => setTimeout(done, 100));
    return logs;
  })()`);
}
