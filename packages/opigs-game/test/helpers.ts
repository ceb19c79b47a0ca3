import { readFileSync } from "node:fs";
import { BUILT_IN, menuLines, readGame } from "../src/index.ts";

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
export const textOf = (name) => BUILT_IN.find((each) => each.name === name)?.text ?? fixture(`${name}.story`);

export function read(text) {
  const { file, errors } = readGame(text);
  if (!file) throw new Error(JSON.stringify(errors[0]));
  return file;
}

export const fileOf = (name) => read(textOf(name));
export const story = (body, hero = "hp 20") => read(`# T\n@hero H: ${hero}\n${body}\n`);

/** Plays a session, taking answers from the list until it is empty, and gives all that is shown. */
export function playWith(session, answers) {
  const lines = [];
  for (;;) {
    for (let passage = session.read(); passage; passage = session.read()) lines.push(...passage.lines);
    const menu = session.menu();
    if (!menu || answers.length === 0) return lines.map(({ text }) => text).join("\n");
    lines.push(...menuLines(menu, { notes: session.kind === "story" }), { text: menu.prompt + answers[0] });
    lines.push(...session.answer(answers.shift()).lines);
  }
}
