// A call in a book: one line that names its numbers, or the wording that its rule has for calls.
import type { Argument, Parameter, Scene, StepOf } from "@pelikone/story-model";
import { Amounts } from "./amounts.ts";
import { effectSentence } from "./choices.ts";
import { authors, type Block, instruction, joined, type Phrase, say, sentence } from "./document.ts";
import { isMentioned, proseBlock } from "./own-words.ts";
import type { BookSetting } from "./setting.ts";

const usualOf = (parameter: Parameter): [string, Phrase][] =>
  parameter.kind === "exit" || parameter.usual === undefined
    ? []
    : [[parameter.name, authors(String(parameter.usual))]];

const listed = (setting: BookSetting, values: [string, Phrase][]): Phrase =>
  joined(
    values.map(([name, value]) => say`${setting.statName(name)} ${value}`),
    ", ",
    setting.words.amount.and,
  );

/** What a rule says of the values that a call may leave out. */
export function usualValues(setting: BookSetting, { takes = [] }: Scene): Block[] {
  const usual = takes.flatMap(usualOf);
  return usual.length > 0
    ? [instruction(sentence(setting.words.step.unlessGiven(listed(setting, usual))))]
    : [];
}

export function callBlocks(setting: BookSetting, scene: number, step: StepOf<"call">): Block[] {
  const { step: words } = setting.words;
  const { changes, given = [] } = step;
  const { printedCall, takes = [] } = setting.story.scenes[step.to] as Scene;
  const isPlain = changes.every(({ operator, value }) => operator === "=" && value.type === "number");
  const amounts = new Amounts(
    setting,
    scene,
    ...given.flatMap((each) => (each.kind === "number" ? each.value : [])),
  );
  const phraseOf = (argument: Argument): Phrase =>
    argument.kind === "exit"
      ? setting.linkTo(argument.to)
      : argument.kind === "text"
        ? authors(argument.text)
        : amounts.operand(argument.value);
  const set = (isPlain ? changes : []).map(({ stat, value }): [string, Phrase] => [
    stat,
    amounts.amount(value),
  ]);
  const values = given.flatMap((each): [string, Phrase][] =>
    each.kind === "exit" ? [] : [[each.name, phraseOf(each)]],
  );
  const before = [
    ...(isPlain ? [] : changes).map((change) => effectSentence(setting, scene, change)),
    amounts.rolls,
  ];
  const exits = given.filter((each) => each.kind === "exit");
  const ways = exits
    .filter((each) => !isMentioned(printedCall ?? "", each))
    .map(({ name, to }) => sentence(words.wayOut(setting.statName(name), setting.goTo(to))));
  if (printedCall === undefined) {
    const named = [...set, ...values];
    return [
      instruction(
        ...before,
        sentence(
          named.length > 0
            ? words.callWith(setting.call(step.to), listed(setting, named))
            : setting.call(step.to),
        ),
        ...ways,
      ),
    ];
  }
  const links = exits.flatMap((each): [string, Phrase][] =>
    [each.name, `-> ${each.name}`].map((braced) => [braced, phraseOf(each)]),
  );
  const filled = new Map([...takes.flatMap(usualOf), ...set, ...values, ...links]);
  return [
    instruction(...before),
    ...(printedCall === "" ? [] : [proseBlock(setting, printedCall, filled)]),
    instruction(...ways),
  ];
}
