import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseAdventure } from "@pelikone/adventure-parser";
import { noPaint } from "@pelikone/cli-kit";
import { builtBin, scratchFolder } from "@pelikone/cli-kit/testing";
import { playOn } from "../src/play/game-loop.ts";
import { human } from "../src/play/players.ts";

export const opigs = builtBin(new URL("../dist/opigs.cjs", import.meta.url));
export const textOf = (name) => readFileSync(new URL(`../adventures/${name}.adv`, import.meta.url), "utf8");
export const adventureOf = (name) => parseAdventure(textOf(name)).adventure;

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

/** Plays a session in this process, taking answers from the list until it is empty. */
export async function playWith(session, answers) {
  const lines = [];
  const screen = {
    style: { paint: noPaint, bars: false },
    show: (shown) => lines.push(...shown),
    async ask(prompt) {
      if (answers.length > 0) lines.push(prompt + answers[0]);
      return answers.shift();
    },
    pause: async () => {},
  };
  const ending = await playOn(session, human(screen, { hints: () => [], save: async () => {} }), screen);
  return { ending, text: lines.join("\n") };
}
