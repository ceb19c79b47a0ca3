// Reads the lines that start with @. After an error a record has stand-in values, and is never played.
import { constant, type Expression, type Step, type StepOf, type StoryHero } from "@pelikone/story-model";
import { ATTRIBUTES } from "../adventure/adventure.ts";
import { RANGES } from "../adventure/fields.ts";
import { quoted } from "../text/diagnostic.ts";
import type { Cell } from "../text/lines.ts";
import { part } from "./cells.ts";
import { spaced } from "./names.ts";
import { readChoose, readDrop, readOffer } from "./packs.ts";
import { readCall, readLet } from "./parameters.ts";
import type { Reading } from "./reading.ts";
import { readElse, readIf, readRoll, readSet } from "./rule-steps.ts";
import { unread } from "./scope.ts";
import { Found, noteSetting, readNumber, readSettings } from "./settings.ts";
import { type DECLARATIONS, SETTINGS, type Settings, type WORDS } from "./vocabulary.ts";

export type StepWord = Exclude<
  (typeof WORDS)[number],
  (typeof DECLARATIONS)[number] | "takes" | "print" | "todo"
>;

const USUAL_SCORE = 13;
const HEROES_WORDS: StepWord[] = ["fight", "challenge", "test", "damage", "camp"];

function named(
  word: string,
  rest: Cell,
  settings: Settings,
  example: string,
  reading: Reading,
): [string, Found] {
  const colon = rest.text.lastIndexOf(":");
  const name = part(rest, 0, Math.max(0, colon)).text;
  if (name !== "") return [spaced(name), readSettings(part(rest, colon + 1), settings, reading)];
  reading.report(
    "bad-name",
    rest,
    `@${word} needs a name and then a colon`,
    `write @${word} Name: ${example}`,
  );
  return ["", Object.assign(new Found(), { hasUnknown: true })];
}

function requireHp(word: string, found: Found, at: Cell, { report }: Reading): void {
  if (!found.cells.has("hp") && !found.hasUnknown)
    report("missing-setting", at, `@${word} needs hit points`, "add a setting such as hp 20");
}

/** Takes the one attribute out of the settings. Its value is the level. */
function tested(found: Found, at: Cell, { report }: Reading): Pick<StepOf<"test">, "attribute" | "level"> {
  const [attribute = "beef", another] = ATTRIBUTES.filter((each) => each in found.values);
  const { [attribute]: level = 0 } = found.values;
  const cell = found.cells.get(attribute);
  if (another)
    report(
      "repeated-setting",
      found.cells.get(another) as Cell,
      "only one attribute can be tested",
      "delete one",
    );
  if (cell) found.cells.set("level", cell);
  else if (!found.hasUnknown)
    report("missing-setting", at, "an attribute and a level are missing", "add them, as in brains 12");
  delete found.values[attribute];
  return { attribute, level: Number(level) };
}

function withTarget(word: string, rest: Cell, reading: Reading): [Cell, number] {
  const [before, target] = reading.splitAtArrow(rest) ?? [rest];
  if (target) return [before, reading.scene(target)];
  reading.report(
    "missing-setting",
    part(rest, rest.text.length),
    `@${word} needs a scene to go to`,
    "add -> Scene",
  );
  return [before, -1];
}

function giveAll({ lists, cells }: Found, kind: "item" | "codeword", reading: Reading): string[] {
  for (const item of lists[kind] ?? [])
    reading.give(item, kind === "codeword", cells.get(`${kind} ${item}`) as Cell);
  return lists[kind] ?? [];
}

/** A plain number may be written as in a setting, such as $50. */
function readAmount(key: string, cell: Cell, reading: Reading, keep: (amount: Expression) => void): void {
  if (/^[-+$ \d.]*$/.test(cell.text) && !/\d *[-+]/.test(cell.text))
    keep(
      reading.placed(
        constant(readNumber(key, RANGES[key === "potions" ? "score" : "amount"], cell, reading)),
        cell,
      ),
    );
  else reading.later.push((scope) => keep(scope.expression(cell)));
}

function readGain(whole: Cell, rest: Cell, reading: Reading): [Step, Found] {
  const found = readSettings(rest, SETTINGS.gain, reading);
  if (rest.text === "")
    reading.report("missing-setting", whole, "@gain gives nothing", "add a setting such as cash 10");
  const items = [...giveAll(found, "item", reading), ...giveAll(found, "codeword", reading)];
  const step: Step = { type: "gain", amounts: {}, weapon: "none", items };
  if (found.quantities.size > 0) step.quantities = items.map((item) => found.quantities.get(item) ?? 1);
  for (const [key, cell] of found.raw) {
    noteSetting(found, key, cell, reading);
    readAmount(key, cell, reading, (amount) => Object.assign(step.amounts, { [key]: amount }));
  }
  for (const [key, cell] of found.cells)
    if (!key.includes(" ")) reading.needsHero.push([cell, `@gain ${key}`]);
  return [step, found];
}

export function readHero(whole: Cell, rest: Cell, reading: Reading): StoryHero {
  const [name, found] = named("hero", rest, SETTINGS.hero, "hp 20", reading);
  requireHp("hero", found, whole, reading);
  giveAll(found, "item", reading);
  const scores = { beef: USUAL_SCORE, brains: USUAL_SCORE, hammer: USUAL_SCORE, coruba: USUAL_SCORE };
  const hero: StoryHero = {
    name,
    hp: 1,
    ...scores,
    cash: 0,
    potions: 0,
    weapon: "none",
    items: found.lists.item ?? [],
  };
  return reading.placed(Object.assign(hero, found.values), whole, found.cells);
}

function stepOf(word: StepWord, whole: Cell, rest: Cell, reading: Reading): [Step, Found?] {
  switch (word) {
    case "fight": {
      const [name, found] = named(word, rest, SETTINGS.fight, "hp 10", reading);
      requireHp(word, found, whole, reading);
      const scores = { beef: USUAL_SCORE, hammer: USUAL_SCORE };
      return [{ type: word, name, hp: 1, ...scores, weapon: "none", xp: 0, cash: 0, flee: null }, found];
    }
    case "challenge": {
      const [name, found] = named(word, rest, SETTINGS.challenge, "beef 12, damage 2", reading);
      return [{ type: word, name, ...tested(found, whole, reading), damage: 0, xp: 0, cash: 0 }, found];
    }
    case "test": {
      const [before, to] = withTarget(word, rest, reading);
      const found = readSettings(before, SETTINGS.test, reading);
      return [{ type: word, ...tested(found, whole, reading), to }, found];
    }
    case "if":
      return [readIf(rest, reading)];
    case "gain":
      return readGain(whole, rest, reading);
    case "damage": {
      const step = { type: word, amount: unread() };
      readAmount(word, rest, reading, (amount) => Object.assign(step, { amount }));
      return [step];
    }
    case "set":
      return [readSet(whole, rest, reading)];
    case "drop":
      return [readDrop(rest, reading)];
    case "else":
      return [readElse(rest, reading)];
    case "roll":
      return [readRoll(rest, reading)];
    case "call":
      return [readCall(whole, rest, reading)];
    case "let":
      return [readLet(whole, rest, reading)];
    case "offer":
      return [readOffer(whole, rest, reading)];
    case "choose":
      return [readChoose(whole, rest, reading)];
    case "skip":
      return [{ type: word, rule: reading.scene(rest) }];
    case "camp":
    case "win":
    case "lose":
    case "end":
    case "return":
      if (rest.text !== "" && !(word === "end" && rest.text.toLowerCase() === "if")) {
        const message = `@${word} takes no settings, but is followed by ${quoted(rest.text)}`;
        reading.report("unknown-setting", rest, message, "put prose on a line of its own, above it");
      }
      return [{ type: word }];
  }
}

export function readStep(word: StepWord, whole: Cell, rest: Cell, reading: Reading): Step {
  if (HEROES_WORDS.includes(word)) reading.needsHero.push([whole, `@${word}`]);
  const [step, found] = stepOf(word, whole, rest, reading);
  return reading.placed(Object.assign(step, found?.values), whole, found?.cells);
}
