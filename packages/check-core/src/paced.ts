// A run as a person has it: each line is typed when the program asks for one, so what it printed falls into turns.
import { stripVTControlCharacters } from "node:util";
import type { Turn } from "./case.ts";
import type { Terminal } from "./running/terminal.ts";

/** After this many prompts that never came, a run is not going to pass, and its screen has shown why. */
const MOST_SURPRISES = 3;
const LEAST_SHARED = 2;

const outline = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/[\s\d.]+/g, "")
    .toLowerCase();

/** What was printed before each line, and after the last. There are fewer if the program ended, or was given up on. */
export async function pacedRun(terminal: Terminal, turns: Turn[], quiet: number): Promise<string[]> {
  const printed: string[] = [];
  let surprises = 0;
  let from = 0;
  for (const { prompt, line } of turns) {
    const awaited = line === undefined ? "" : outline(prompt);
    // Where the whole prompt is known, there is no need to wait and see whether more comes.
    const hasAsked = (): boolean =>
      awaited !== "" && terminal.screen.endsWith(prompt) && terminal.screen.length >= from + prompt.length;
    if (line === undefined) terminal.endInput();
    await terminal.until(hasAsked, line === undefined ? undefined : quiet);
    printed.push(terminal.screen.slice(from));
    from = terminal.screen.length;
    surprises += Number(!outline(printed.at(-1) ?? "").includes(awaited));
    if (line === undefined || terminal.ending || surprises > MOST_SURPRISES) break;
    terminal.type(line);
  }
  return printed;
}

/** A terminal shows both streams. This takes out, in order, what the same program wrote to stderr through pipes. */
export function withoutStderr(printed: string[], piped: { stdout: string; stderr: string }): string[] {
  if (piped.stderr === "" || printed.join("") === piped.stdout) return printed;
  let rest = piped.stderr;
  return printed.map((whole) => {
    let [kept, text] = ["", whole];
    while (rest !== "") {
      const line = /^[^\n]*\n?/.exec(rest)?.[0] ?? "";
      const at = text.indexOf(line);
      if (at < 0) break;
      kept += text.slice(0, at);
      text = text.slice(at + line.length);
      rest = rest.slice(line.length);
    }
    // Prompts with no newline run together in a pipe.
    let shared = Math.min(text.length, rest.length, 1000);
    while (shared >= LEAST_SHARED && !text.endsWith(rest.slice(0, shared))) shared--;
    if (shared < LEAST_SHARED) return kept + text;
    rest = rest.slice(shared);
    return kept + text.slice(0, -shared);
  });
}

/** With no terminal, the output is cut where the expected prompts end, for as long as they are there. */
export function cutByPrompts(stdout: string, turns: Turn[]): string[] {
  const printed: string[] = [];
  let rest = stdout;
  for (const { prompt, line } of turns) {
    if (line === undefined || prompt === "" || !rest.startsWith(prompt)) break;
    printed.push(prompt);
    rest = rest.slice(prompt.length);
  }
  return [...printed, rest];
}
