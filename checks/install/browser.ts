import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";

const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

export function launchChromium() {
  const onPath = process.env.PATH.split(":").flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on PATH; install it, or name it in CHROMIUM");
  return chromium.launch({ executablePath, args: QUIET });
}

/** Bundles a program for the web, runs it in an empty page, and gives the arguments of each console.log. */
export async function logsInBrowser(browser, contents, resolveDir) {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir, loader: "ts" },
    bundle: true,
    platform: "browser",
    write: false,
  });
  const page = await browser.newPage();
  return page.evaluate(`(() => {
    const logs = [];
    const console = { log: (...values) => logs.push(values) };
    ${outputFiles[0].text}
    return logs;
  })()`);
}
