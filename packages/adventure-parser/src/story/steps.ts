// Reads the lines that start with @, and choices. After an error a record has stand-in values, and is never played.
import { ATTRIBUTES, type Challenge } from "../adventure.ts";
import { quoted } from "../diagnostic.ts";
import { RANGES } from "../fields.ts";
import type { Cell } from "../lines.ts";
import { part } from "./cells.ts";
import { spaced } from "./names.ts";
import type { Reading } from "./reading.ts";
import { Found, readNumber, readSettings } from "./settings.ts";
import type { Option, Step, StoryHero } from "./story.ts";
import { SETTINGS, type Settings, type WORDS } from "./vocabulary.ts";

export type StepWord = Exclude<(typeof WORDS)[number], "hero" | "rules">;

const USUAL_SCORE = 13;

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
function tested(found: Found, at: Cell, { report }: Reading): Pick<Challenge, "attribute" | "level"> {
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

export function readHero(whole: Cell, rest: Cell, reading: Reading): StoryHero {
  const [name, found] = named("hero", rest, SETTINGS.hero, "hp 20", reading);
  requireHp("hero", found, whole, reading);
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
    case "if": {
      const [item, to] = withTarget(word, rest, reading);
      return [{ type: word, item: reading.item(item), to }];
    }
    case "gain": {
      const found = readSettings(rest, SETTINGS.gain, reading);
      if (rest.text === "")
        reading.report("missing-setting", whole, "@gain gives nothing", "add a setting such as cash 10");
      return [
        { type: word, hp: 0, xp: 0, cash: 0, potions: 0, weapon: "none", items: found.lists.item ?? [] },
        found,
      ];
    }
    case "damage": {
      const found = new Found();
      found.cells.set("amount", rest);
      return [{ type: word, amount: readNumber(word, RANGES.amount, rest, reading) }, found];
    }
    case "camp":
    case "win":
    case "lose":
      if (rest.text !== "") {
        const message = `@${word} takes no settings, but is followed by ${quoted(rest.text)}`;
        reading.report("unknown-setting", rest, message, "put prose on a line of its own, above it");
      }
      return [{ type: word }];
  }
}

export function readStep(word: StepWord, whole: Cell, rest: Cell, reading: Reading): Step {
  const [step, found] = stepOf(word, whole, rest, reading);
  return reading.placed(Object.assign(step, found?.values), whole, found?.cells);
}

export function readOption(whole: Cell, label: Cell, after: Cell, reading: Reading): Option {
  const open = after.text.indexOf("(");
  const closed = after.text.endsWith(")");
  if (label.text === "")
    reading.report("bad-name", whole, "a choice needs a label", "write - What to do -> Scene");
  if (open >= 0 && !closed)
    reading.report(
      "unknown-setting",
      part(after, open),
      "the conditions must end the line, in brackets",
      "end it with )",
    );
  const conditions = open >= 0 && closed ? part(after, open + 1, after.text.length - 1) : part(after, 0, 0);
  const found = readSettings(conditions, SETTINGS.choice, reading);
  const to = reading.scene(open < 0 ? after : part(after, 0, open));
  const { needs = [], without = [] } = found.lists;
  return reading.placed(
    { label: spaced(label.text), to, needs, without, costs: 0, ...found.values },
    whole,
    found.cells,
  );
}
