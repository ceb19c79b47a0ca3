import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtBin, scratchFolder } from "@pelikone/cli-kit/testing";

export const eekotsi = builtBin(new URL("../dist/eekotsi.cjs", import.meta.url));
export const NOON = "2007-11-27T12:00:00Z";
export const plainFile = (values = "+4 +2 +1", stamp = "2007-11-27-12-00-00") =>
  `${[stamp, ...values.split(" "), "Kiki"].join("\n")}\n`;

/** A folder with this eekotsi.dat, or none, and ways to visit it. */
export function home(contents, env = {}) {
  const cwd = scratchFolder();
  const file = join(cwd, "eekotsi.dat");
  if (contents !== undefined) writeFileSync(file, contents);
  return {
    cwd,
    file,
    read: (name = "eekotsi.dat") => readFileSync(join(cwd, name), "utf8"),
    list: () => readdirSync(cwd).sort(),
    run(args = [], now = NOON, moreEnv = {}) {
      const result = eekotsi.run(["--now", now, ...args], { cwd, env: { ...env, ...moreEnv } });
      const lines = result.stdout.split("\n");
      return {
        ...result,
        lines,
        values: lines
          .slice(0, 3)
          .map((line) => line.slice(3))
          .join(" "),
      };
    },
  };
}
