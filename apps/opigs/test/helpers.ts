import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtBin, scratchFolder } from "@pelikone/cli-kit/testing";
import { BUILT_IN } from "@pelikone/opigs-game";

export const opigs = builtBin(new URL("../dist/opigs.cjs", import.meta.url));
export const textOf = (name) => BUILT_IN.find((each) => each.name === name).text;
export const fixture = (name) =>
  readFileSync(new URL(`../../../packages/opigs-game/test/fixtures/${name}`, import.meta.url), "utf8");

/** A scratch folder holding these files, and the program run in it. */
export function workshop(files = {}) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const run = (args, input = "") => opigs.run(args.split(" ").filter(Boolean), { cwd, input });
  return {
    cwd,
    run,
    json: (args) => JSON.parse(run(`${args} --json`).stdout),
    read: (name) => readFileSync(join(cwd, name), "utf8"),
  };
}
