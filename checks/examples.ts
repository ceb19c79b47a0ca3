// Finds the examples in a Markdown page, with what each must print.
import { hasSandbox } from "@pelikone/cli-kit/testing";
import { expect } from "vitest";
import { read, run, userEnvironment } from "./repository.ts";

function blocksOf(page, language) {
  return [...read(page).matchAll(/^```(\w+)\n(.*?)^```$/gms)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);
}

/** The `ts` blocks. The comment after each console.log is what it prints. */
export function programsOf(page) {
  return blocksOf(page, "ts").map((code) => ({
    code,
    output: [...code.matchAll(/console\.log\(.*; \/\/ (.*\n)/g)].map((match) => match[1]).join(""),
  }));
}

/** The commands of the `console` blocks, in order. "..." in what follows a command stands for any text. */
export function commandsOf(page) {
  return blocksOf(page, "console").flatMap((block) =>
    block
      .split(/^\$ /m)
      .slice(1)
      .map((step) => {
        const [, command, shown] = /^(.*\n(?:> .*\n)*)([\s\S]*)$/.exec(step);
        const parts = shown.split(/^\.\.\.\n|\.\.\./m).map((text) => text.replace(/[^\w\s]/g, "\\$&"));
        return { command: command.replace(/^> /gm, ""), output: new RegExp(`^${parts.join(".*")}$`, "s") };
      }),
  );
}

/** Runs a page's commands in one folder, with the programs in `bins`. */
export function expectCommands(page, cwd, bins, preamble = "") {
  const env = userEnvironment({ PATH: `${bins}:${userEnvironment().PATH}` });
  for (const { command, output } of commandsOf(page)) {
    const typed = command.replace(/^pelikone-check grade/, (start) =>
      hasSandbox() ? start : `${start} --unconfined`,
    );
    // An example may end in a failure on purpose; its output tells.
    expect(run(["sh", "-c", `${preamble}\n${typed}true`], { cwd, env }), command).toMatch(output);
  }
}
