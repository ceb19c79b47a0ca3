// A scene as a part of a book: its prose, and a sentence for every step.

import type { Step } from "@pelikone/adventure-parser/story";
import type { Expression, StepOf } from "@pelikone/story-model";
import { withBracesFilled } from "@pelikone/story-model";
import { spansOf } from "../../story/prose.ts";
import { Amounts } from "./amounts.ts";
import { choiceLine, effectSentence } from "./choices.ts";
import type { Phrase } from "./document.ts";
import { type Block, instruction, joined, type Part, say, sentence, withFirstLetter } from "./document.ts";
import { heroSentences } from "./hero-steps.ts";
import type { BookSetting } from "./setting.ts";

/** A stat in braces becomes its name, for the reader to look up. */
export function proseBlock({ story }: BookSetting, written: string): Block {
  const text = withBracesFilled(written, (name) =>
    story.own.stats.some((stat) => stat.name === name) ? `[${name.toUpperCase()}]` : undefined,
  );
  return { type: "prose", phrase: spansOf(text) ?? [{ text }] };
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
    case "goto":
      return steps[index - 1]?.type === "roll" ? [] : [instruction(sentence(setting.goTo(step.to)))];
    case "if": {
      const amounts = new Amounts(setting, scene, step.condition);
      return [
        instruction(
          amounts.rolls,
          sentence(words.if(amounts.condition(step.condition), setting.goTo(step.to))),
        ),
      ];
    }
    case "block":
    case "else":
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

/** The words that lead on from a step which may have sent the reader away. */
function leadAfter({ words }: BookSetting, step: Step): ((then: Phrase) => Phrase) | undefined {
  if (step.type === "if" || step.type === "test") return words.step.otherwise;
  const hasReward = step.type === "fight" && (step.xp > 0 || step.cash > 0 || step.weapon !== "none");
  return step.type === "fight" && step.flee !== null && !hasReward ? words.hero.ifWon : undefined;
}

/** Writes the steps of a scene in order. The branches of a block go into nested blocks. */
class SceneWriter {
  readonly blocks: Block[] = [];
  private readonly setting: BookSetting;
  private readonly scene: number;
  /** For each open block of the story: where its branches are written, and then what follows it. */
  private readonly open: { branches: Block[]; outer: Block[] }[] = [];
  private here = this.blocks;
  private lead: ((then: Phrase) => Phrase) | undefined;

  constructor(setting: BookSetting, scene: number) {
    this.setting = setting;
    this.scene = scene;
  }

  write(steps: Step[], index: number): void {
    const step = steps[index] as Step;
    for (const block of blocksOf(this.setting, this.scene, steps, index)) this.add(block);
    if (step.type === "block" || step.type === "else" || step.type === "end") this.readOn();
    if (step.type === "block") this.open.push({ branches: this.here, outer: this.here });
    if (step.type === "block" || step.type === "else") this.branch(step.condition, step.type === "else");
    if (step.type === "end") this.here = this.open.pop()?.outer as Block[];
    this.lead ??= leadAfter(this.setting, step);
  }

  /** Instructions that follow each other make one paragraph. */
  add(block: Block): void {
    if (block.type !== "instruction") {
      this.readOn();
      this.here.push(block);
      return;
    }
    if (block.phrase.length === 0) return;
    const phrase = this.lead
      ? withFirstLetter(this.lead(withFirstLetter(block.phrase, "small")), "capital")
      : block.phrase;
    const last = this.here.at(-1);
    this.lead = undefined;
    if (last?.type === "instruction") last.phrase = joined([last.phrase, phrase], " ");
    else this.here.push(instruction(phrase));
  }

  private readOn(): void {
    if (this.lead) this.add(instruction(sentence(this.setting.words.step.readOn)));
  }

  private branch(condition: Expression | null, isElse: boolean): void {
    const { block } = this.setting.words.step;
    const open = this.open.at(-1) as (typeof this.open)[number];
    const amounts = new Amounts(this.setting, this.scene, ...(condition ? [condition] : []));
    // The dice are rolled only by a reader whom the earlier branches did not take.
    const rollsInside = isElse && amounts.rolls.length > 0;
    if (rollsInside) open.branches = nestedIn(open.branches, block(undefined, true));
    const head = block(condition ? amounts.condition(condition) : undefined, isElse && !rollsInside);
    this.here = nestedIn(open.branches, amounts.rolls, head);
  }
}

function nestedIn(outer: Block[], ...head: Phrase[]): Block[] {
  const blocks: Block[] = [];
  outer.push(instruction(...head), { type: "nested", blocks });
  return blocks;
}

export function sceneOf(setting: BookSetting, scene: number): Part {
  const steps = setting.story.scenes[scene]?.steps ?? [];
  const box = setting.boxes.get(scene);
  const writer = new SceneWriter(setting, scene);
  if (box) writer.add(instruction(sentence(setting.words.step.tick(box))));
  for (const index of steps.keys()) writer.write(steps, index);
  return {
    kind: setting.letters.has(scene) ? "rule" : "section",
    id: setting.idOf(scene),
    heading: setting.headingOf(scene),
    blocks: writer.blocks,
  };
}
