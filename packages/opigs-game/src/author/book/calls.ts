// A call in a book: one line that names its numbers, or the wording that its rule has for calls.
import type { Argument, Scene, StepOf } from "@pelikone/story-model";
import { Amounts } from "./amounts.ts";
import { effectSentence } from "./choices.ts";
import { authors, type Block, instruction, type Phrase, sentence } from "./document.ts";
import { callOf, defaultsOf, listed } from "./given.ts";
import { isMentioned, proseBlock } from "./own-words.ts";
import type { BookSetting } from "./setting.ts";

export function callBlocks(setting: BookSetting, scene: number, step: StepOf<"call">): Block[] {
  const { step: words } = setting.words;
  const { changes, given = [] } = step;
  const { printedCall, printedRule } = setting.story.scenes[step.to] as Scene;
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
  if (printedCall === undefined)
    return [instruction(...before, sentence(callOf(setting, step.to, [...set, ...values])), ...ways)];
  const links = exits.flatMap((each): [string, Phrase][] =>
    [each.name, `-> ${each.name}`].map((braced) => [braced, phraseOf(each)]),
  );
  const numbers = [...defaultsOf(setting, step.to, values), ...set, ...values];
  const unsaid = printedRule ? [] : numbers.filter(([name]) => !printedCall.includes(`{${name}}`));
  const filled = new Map([...numbers, ...links]);
  return [
    instruction(...before),
    ...(printedCall === "" ? [] : [proseBlock(setting, printedCall, filled)]),
    instruction(unsaid.length > 0 ? sentence(words.use(listed(setting, unsaid))) : [], ...ways),
  ];
}
