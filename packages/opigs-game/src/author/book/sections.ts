// A scene as a part of a book: its prose, and a sentence for every step.

import type { Step } from "@pelikone/adventure-parser/story";
import { type Expression, type Scene, type StepOf, stepsPrintedBy } from "@pelikone/story-model";
import { Amounts } from "./amounts.ts";
import { callBlocks } from "./calls.ts";
import { choiceLine, effectSentence, wareLine } from "./choices.ts";
import type { Phrase } from "./document.ts";
import { type Block, instruction, joined, type Part, say, sentence, withFirstLetter } from "./document.ts";
import { heroSentences } from "./hero-steps.ts";
import { proseBlock } from "./own-words.ts";
import type { BookSetting } from "./setting.ts";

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
  const other = sentence(
    words.anyOther(next?.type === "goto" && next.print === undefined ? setting.goTo(next.to) : words.readOn),
  );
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
      return steps[index - 1]?.type === "roll" && steps[index - 1]?.print === undefined
        ? []
        : [instruction(sentence(setting.goTo(step.to)))];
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
    case "let":
      return [
        instruction(
          ...step.changes.map((change) =>
            effectSentence(setting, scene, change, { isLet: step.type === "let" }),
          ),
        ),
      ];
    case "dropAny":
      return [instruction(sentence(words.dropAny(setting.statName(step.pack))))];
    case "offer":
      return [
        instruction(words.offer),
        {
          type: "list",
          items: step.wares.map((ware) => withFirstLetter(wareLine(setting, ware), "capital")),
        },
      ];
    case "choose":
      return [
        instruction(
          sentence(
            words.choose(
              step.quantity,
              joined(
                step.items.map((item) => setting.item(item)),
                ", ",
              ),
              setting.mayHold(step.items, scene),
            ),
          ),
        ),
      ];
    case "skip":
    case "exit":
      return [];
    case "empty":
    case "drop":
      return [instruction(effectSentence(setting, scene, step))];
    case "call":
      return callBlocks(setting, scene, step);
    case "return":
      return [instruction(sentence(words.return))];
    case "choices": {
      const items = step.options.flatMap((option) =>
        option.unprinted ? [] : [choiceLine(setting, scene, option)],
      );
      return items.length > 0 ? [{ type: "list", items }] : [];
    }
    case "win":
    case "lose":
      return [{ type: "ending", phrase: step.type === "win" ? words.won : words.lost }];
    default:
      return [instruction(...heroSentences(setting, scene, step))];
  }
}

/** The words that lead on from a step which may have sent the reader away. */
function leadAfter({ words }: BookSetting, step: Step): ((then: Phrase) => Phrase) | undefined {
  const hasExit = step.type === "call" && step.given?.some(({ kind }) => kind === "exit");
  if (step.type === "if" || step.type === "test" || hasExit) return words.step.otherwise;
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

  /** Gives the index of the next step to write. */
  write(steps: Step[], index: number): number {
    const step = steps[index] as Step;
    if (step.print !== undefined) {
      if (step.print !== "" && step.type !== "skip") this.add(proseBlock(this.setting, step.print));
      return index + stepsPrintedBy(steps, index).length;
    }
    for (const block of blocksOf(this.setting, this.scene, steps, index)) this.add(block);
    if (step.type === "block" || step.type === "else" || step.type === "end") this.readOn();
    if (step.type === "block") this.open.push({ branches: this.here, outer: this.here });
    if (step.type === "block" || step.type === "else") this.branch(step.condition, step.type === "else");
    if (step.type === "end") this.here = this.open.pop()?.outer as Block[];
    this.lead ??= leadAfter(this.setting, step);
    return index + 1;
  }

  /** Instructions that follow each other make one paragraph. */
  add(block: Block): void {
    if (block.type !== "instruction") {
      this.readOn();
      if (block.type === "list" && this.here.at(-1)?.type === "list")
        this.here.push(instruction(this.setting.words.step.afterwards));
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
  const { steps, printedRule } = setting.story.scenes[scene] as Scene;
  const box = setting.boxes.get(scene);
  const writer = new SceneWriter(setting, scene);
  // A reader must know of these before anything else.
  for (const step of steps)
    if (step.type === "skip" && step.print !== "")
      writer.add(
        step.print
          ? proseBlock(setting, step.print)
          : instruction(sentence(setting.words.step.skip(setting.linkTo(step.rule)))),
      );
  if (box) writer.add(instruction(sentence(setting.words.step.tick(box))));
  for (const text of printedRule ?? []) writer.add(proseBlock(setting, text));
  for (let index = 0; !printedRule && index < steps.length; ) index = writer.write(steps, index);
  return {
    kind: setting.letters.has(scene) ? "rule" : setting.numbers.has(scene) ? "section" : "chapter",
    id: setting.idOf(scene),
    heading: setting.headingOf(scene),
    blocks: writer.blocks,
  };
}
