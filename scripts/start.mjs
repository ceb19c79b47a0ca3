// `npm start -- <game> [args]`: builds if need be, then becomes the game, in the caller's folder.
import { readSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { bins, ensureBuilt } from "./fresh.mjs";
import { root } from "./pnpm.mjs";

const GAMES = [
  ["eekotsi", "a virtual pet"],
  ["lukupeli", "guess the number"],
  ["opigs", "stories and adventures with dice"],
  ["web", "all three, and the authors' workshop, in a browser"],
];
const MAX_ANSWER_BYTES = 200;

/**
 * Reads a byte at a time, so that the rest of a pipe is left for the game.
 * @returns {string | undefined} undefined at the end of input
 */
function readAnswer() {
  const byte = Buffer.alloc(1);
  let answer = "";
  while (answer.length < MAX_ANSWER_BYTES) {
    try {
      if (readSync(0, byte) === 0) return answer || undefined;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") return undefined;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      continue;
    }
    if (byte[0] === 10) return answer;
    answer += byte.toString("latin1");
  }
  return undefined;
}

/** @returns {string} */
function offerGames() {
  const menu = GAMES.map(([name, about], index) => `  ${index + 1}  ${name?.padEnd(10)}${about}\n`);
  process.stderr.write(`Pelikone\n${menu.join("")}`);
  for (;;) {
    process.stderr.write("Which game (1-4)? ");
    const answer = readAnswer()?.trim().toLowerCase();
    if (answer === undefined) {
      process.stderr.write("\nStart one with: npm start -- <game> [args]\n");
      process.exit(0);
    }
    const chosen = GAMES.find(([name], index) => answer === name || answer === String(index + 1));
    if (chosen?.[0]) return chosen[0];
  }
}

const given = process.argv.slice(2);
// pnpm passes the "--" on; npm does not.
const [game = offerGames(), ...args] = given[0] === "--" ? given.slice(1) : given;
const bin = Object.hasOwn(bins, game) ? bins[game] : undefined;
if (game === "web") await (await import("./web.mjs")).startWeb(args);
else if (bin === undefined) {
  const asked = game === "--help" || game === "-h";
  process.stderr.write(`Usage: npm start -- <${[...Object.keys(bins), "web"].join("|")}> [args]\n`);
  process.exit(asked ? 0 : 2);
} else {
  ensureBuilt();
  process.chdir(process.env.INIT_CWD ?? process.cwd());
  process.argv = [process.execPath, join(root, bin), ...args];
  createRequire(import.meta.url)(join(root, bin));
}
