// A scene as a part of a book: its prose, and a sentence for every step.
import type { Step } from "@pelikone/adventure-parser/story";
import { spansOf } from "../../story/prose.ts";
import type { StepOf } from "../../story/ways.ts";
import { Amounts } from "./amounts.ts";
import { choiceLine, effectSentence } from "./choices.ts";
import { type Block, instruction, joined, type Part, say, sentence } from "./document.ts";
import { heroSentences } from "./hero-steps.ts";
import type { BookSetting } from "./setting.ts";

/** A stat in braces becomes its name, for the reader to look up. */
export function proseBlock({ story }: BookSetting, written: string): Block {
  const text = written.replace(/\{([^{}]+)\}/g, (whole, name: string) =>
    story.own?.stats.some((stat) => stat.name === name) ? `[${name.toUpperCase()}]` : whole,
  );
  return { type: "prose", phrase: spansOf(text, story.language) ?? [{ text }] };
}

function rollBlocks(
  setting: BookSetting,
  scene: number,
  { total, rows }: StepOf<"roll">,
  next: Step | undefined,
): Block[] {
  const words = setting.words.step;
  const amounts = new Amounts(setting, scene, total);
  const items = rows.map(
    ({ lowest, highest, to }) => say`${words.range(lowest, highest)}: ${setting.goTo(to)}.`,
  );
  const covered = rows.reduce((sum, { lowest, highest }) => sum + highest - lowest + 1, 0);
  const isWhole =
    total.type === "dice" &&
    covered === total.count * (total.sides - 1) + 1 &&
    rows.every(({ lowest, highest }) => lowest >= total.count && highest <= total.count * total.sides);
  const other = sentence(words.anyOther(next?.type === "goto" ? setting.goTo(next.to) : words.readOn));
  return [
    instruction(amounts.rolls, words.lookUp(amounts.amount(total))),
    { type: "list", items: isWhole ? items : [...items, other] },
  ];
}

function blocksOf(setting: BookSetting, scene: number, steps: Step[], index: number): Block[] {
  const words = setting.words.step;
  const step = steps[index] as Step;
  switch (step.type) {
    case "prose":
      return [proseBlock(setting, step.text)];
    case "goto": {
      const before = steps[index - 1]?.type ?? "";
      const way = setting.goTo(step.to);
      return before === "roll"
        ? []
        : [instruction(sentence(["if", "jump", "test"].includes(before) ? words.otherwise(way) : way))];
    }
    case "if":
    case "jump": {
      const condition = step.type === "if" ? { type: "item" as const, name: step.item } : step.condition;
      const amounts = new Amounts(setting, scene, condition);
      return [
        instruction(amounts.rolls, sentence(words.if(amounts.condition(condition), setting.goTo(step.to)))),
      ];
    }
    case "block":
    case "else": {
      const { condition } = step;
      const amounts = new Amounts(setting, scene, ...(condition ? [condition] : []));
      return [
        instruction(
          amounts.rolls,
          words.block(condition ? amounts.condition(condition) : undefined, step.type === "else"),
        ),
      ];
    }
    case "end":
      return [];
    case "roll":
      return rollBlocks(setting, scene, step, steps[index + 1]);
    case "set":
      return [instruction(...step.changes.map((change) => effectSentence(setting, scene, change)))];
    case "drop":
      return [instruction(effectSentence(setting, scene, step))];
    case "call":
      return [
        instruction(
          ...step.changes.map((change) => effectSentence(setting, scene, change)),
          sentence(setting.call(step.to)),
        ),
      ];
    case "return":
      return [instruction(sentence(words.return))];
    case "choices":
      return [{ type: "list", items: step.options.map((option) => choiceLine(setting, scene, option)) }];
    case "win":
    case "lose":
      return [{ type: "ending", phrase: step.type === "win" ? words.won : words.lost }];
    default:
      return [instruction(...heroSentences(setting, scene, step))];
  }
}

export function sceneOf(setting: BookSetting, scene: number): Part {
  const steps = setting.story.scenes[scene]?.steps ?? [];
  const box = setting.boxes.get(scene);
  const blocks: Block[] = box ? [instruction(sentence(setting.words.step.tick(box)))] : [];
  const open = [blocks];
  for (const [index, { type }] of steps.entries()) {
    if (type === "else" || type === "end") open.pop();
    const here = open.at(-1) as Block[];
    const opens = type === "block" || type === "else";
    for (const block of blocksOf(setting, scene, steps, index)) {
      const last = here.at(-1);
      // Instructions that follow each other make one paragraph.
      if (block.type === "instruction" && last?.type === "instruction" && !opens)
        last.phrase = joined([last.phrase, block.phrase], " ");
      else here.push(block);
    }
    if (!opens) continue;
    open.push([]);
    here.push({ type: "nested", blocks: open.at(-1) as Block[] });
  }
  return {
    kind: setting.letters.has(scene) ? "rule" : "section",
    id: setting.idOf(scene),
    heading: setting.headingOf(scene),
    blocks,
  };
}
