// Reads @takes, @let, and what a @call gives.
import { type Argument, MOST_OF_LOCAL, type Parameter, type Step, type StepOf } from "@pelikone/story-model";
import { quoted } from "../text/diagnostic.ts";
import type { Cell } from "../text/lines.ts";
import { commaParts, part, splitAtColon } from "./cells.ts";
import { MAX_LISTED, MAX_LOCALS } from "./limits.ts";
import { nameKey } from "./names.ts";
import type { Reading } from "./reading.ts";
import { unread } from "./scope.ts";
import { readChange, readName, readSigned, withinLocal } from "./stats.ts";

const textIn = ({ text }: Cell): string | undefined => /^["“”„](.*)["“”]$/.exec(text)?.[1];

function splitAtEquals(cell: Cell): [Cell, Cell] | undefined {
  const at = cell.text.search(/(?<![-−–+*/!<>=])=(?![=>])/);
  return at < 0 || cell.text.indexOf("=") < at ? undefined : [part(cell, 0, at), part(cell, at + 1)];
}

/** Gives the name as it was first spelled. A name is of one kind in the whole story, and is a number until it is given a text. */
function declare(name: Cell, kind: Parameter["kind"], reading: Reading): string {
  const key = nameKey(name.text);
  const known = reading.locals.get(key) ?? { name: readName(name, "a value", reading), at: name, kind };
  if (!reading.locals.has(key))
    reading.limit(reading.locals.size + 1, MAX_LOCALS, "names that are taken or let", name);
  if ((known.kind === "exit") !== (kind === "exit"))
    reading.report(
      "bad-name",
      name,
      `${quoted(name.text)} is an exit in one place, and not in another`,
      "give one of them another name",
    );
  else if (kind === "text") known.kind = kind;
  reading.locals.set(key, known);
  return known.name;
}

function readParameter(cell: Cell, reading: Reading): Parameter {
  const [before, exit] = /^\p{L}/u.test(cell.text) ? [] : (reading.splitAtArrow(cell) ?? []);
  if (exit && before?.text === "") {
    if (!reading.locals.has(nameKey(exit.text))) reading.addScene(exit);
    return { kind: "exit", name: declare(exit, "exit", reading) };
  }
  const [name, value] = splitAtEquals(cell) ?? [cell];
  const text = value && textIn(value);
  if (text !== undefined) return { kind: "text", name: declare(name, "text", reading), usual: text };
  const usual = value && readSigned("a default", value, reading);
  if (Math.abs(usual ?? 0) > MOST_OF_LOCAL)
    reading.report(
      "out-of-range",
      cell,
      "this default is too large",
      `write a number from -${MOST_OF_LOCAL} to ${MOST_OF_LOCAL}`,
    );
  return { kind: "number", name: declare(name, "number", reading), ...(usual !== undefined && { usual }) };
}

export function readTakes(whole: Cell, rest: Cell, reading: Reading): Parameter[] {
  const parameters = commaParts(rest, true).map((cell) => reading.placed(readParameter(cell, reading), cell));
  for (const [index, parameter] of parameters.entries()) {
    const at = reading.cellOf(parameter) as Cell;
    reading.limit(index + 1, MAX_LISTED, "things that this scene takes", at);
    if (parameters.findIndex(({ name }) => name === parameter.name) < index)
      reading.report(
        "repeated-setting",
        at,
        `${quoted(parameter.name)} is taken twice`,
        "delete one of them",
      );
    reading.later.push(() =>
      Object.assign(parameter, { kind: reading.locals.get(nameKey(parameter.name))?.kind }),
    );
  }
  if (parameters.length === 0)
    reading.report(
      "missing-setting",
      whole,
      "@takes names nothing",
      "write it like @takes Foe, Bonus = 0, -> Flight",
    );
  return parameters;
}

export function readLet(whole: Cell, rest: Cell, reading: Reading): Step {
  const cells = commaParts(rest);
  const names = cells.flatMap((cell) => splitAtEquals(cell)?.[0] ?? []);
  for (const name of names) declare(name, "number", reading);
  if (names.length > 0 && names.length === cells.length)
    return { type: "let", changes: cells.map((cell) => readChange(cell, reading)) };
  reading.report(
    "bad-expression",
    whole,
    "@let is a name, = and a value",
    "write it like @let Roll = 1d6; change it later with @set",
  );
  return { type: "let", changes: [] };
}

/** undefined if it gives none of these, and so may change a stat. */
function readArgument(cell: Cell, takes: Parameter[], reading: Reading): Argument | undefined {
  const [left, value] = splitAtEquals(cell) ?? [];
  const [name, target] = value ? [left] : (reading.splitAtArrow(cell) ?? []);
  const parameter = takes.find((each) => nameKey(each.name) === nameKey(name?.text ?? ""));
  const text = value && textIn(value);
  if (!name || (!parameter && !target && text === undefined)) return undefined;
  if (!parameter || (parameter.kind === "exit") !== (target !== undefined)) {
    const names = takes.map((each) => each.name);
    const hint = parameter
      ? `write ${parameter.name} ${target ? "= and a value" : "-> Scene"}`
      : (reading.suggestion(name.text, names) ?? "name it in that scene's @takes");
    reading.report(
      "bad-call",
      name,
      `the scene takes no ${target ? "exit" : "value"} ${quoted(name.text)}`,
      hint,
    );
    return { kind: "text", name: parameter?.name ?? "", text: "" };
  }
  if (target) return { kind: "exit", name: parameter.name, to: reading.scene(target) };
  if (text !== undefined) return { kind: "text", name: declare(name, "text", reading), text };
  const argument: Argument = { kind: "number", name: parameter.name, value: unread() };
  reading.later.push((scope) => {
    if (reading.locals.get(nameKey(name.text))?.kind === "text")
      reading.report("bad-call", cell, `${quoted(name.text)} is text elsewhere`, "put this in quotes too");
    else argument.value = withinLocal(scope.expression(value as Cell), cell, scope, reading);
  });
  return argument;
}

export function checkGiven(rule: number, given: Argument[], at: Cell, reading: Reading): void {
  const isMissing = (each: Parameter): boolean =>
    each.kind !== "exit" && each.usual === undefined && !given.some(({ name }) => name === each.name);
  const missing = (reading.takes.get(rule) ?? []).filter(isMissing).map(({ name }) => name);
  if (missing.length > 0)
    reading.report(
      "bad-call",
      at,
      `this call does not give ${missing.join(", ")}`,
      `give it in a @call, or give it a default in @takes, as in ${missing[0]} = 0`,
    );
}

export function readCall(whole: Cell, rest: Cell, reading: Reading): Step {
  const [name, list] = splitAtColon(rest) ?? [rest];
  const step: StepOf<"call"> = { type: "call", to: reading.scene(name), changes: [] };
  const given: Argument[] = [];
  for (const cell of list && step.to >= 0 ? commaParts(list, true) : []) {
    const argument = readArgument(cell, reading.takes.get(step.to) ?? [], reading);
    if (argument?.name && given.some((each) => each.name === argument.name))
      reading.report(
        "repeated-setting",
        cell,
        `${quoted(argument.name)} is given twice`,
        "delete one of them",
      );
    if (argument) given.push(reading.placed(argument, cell));
    else step.changes.push(readChange(cell, reading));
  }
  checkGiven(step.to, given, whole, reading);
  return given.length > 0 ? Object.assign(step, { given }) : step;
}
