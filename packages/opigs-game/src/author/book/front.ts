// The chapters before the first section: how to play, the rules, and the sheet.

import type { Pack, Stat, Table } from "@pelikone/adventure-parser/story";
import { ATTRIBUTES } from "@pelikone/combat-engine";
import type { StoryRules } from "@pelikone/combat-engine/story";
import { allParts, allSteps, canAllClose, itemsGiven, USUAL_MAX } from "@pelikone/story-model";
import { Amounts } from "./amounts.ts";
import { choiceLine } from "./choices.ts";
import {
  authors,
  type Block,
  instruction,
  joined,
  type Part,
  type Phrase,
  say,
  sentence,
  strong,
} from "./document.ts";
import { withGiven } from "./given.ts";
import { heroesOf, heroRules, tableOf } from "./hero-rules.ts";
import { sceneOf } from "./sections.ts";
import type { BookSetting } from "./setting.ts";

const BATTLE_DICE = [4, 6, 8, 10, 12];
const BOXES_IN_A_ROW = 10;
const MOST_BLANK_ROWS = 8;

function diceOf({ story }: BookSetting, rules: StoryRules): number[] {
  const steps = allSteps(story);
  const sides = [
    ...allParts(story).flatMap((part) => (part.type === "dice" ? part.sides : [])),
    ...steps.flatMap(({ type }) =>
      type === "fight" ? BATTLE_DICE : type === "test" || type === "challenge" ? rules.challengeDie : [],
    ),
  ];
  return [...new Set(sides)].sort((a, b) => a - b);
}

function statLine(setting: BookSetting, { name, start, min, max, maxIsInitial, top, at }: Stat): Phrase {
  const { front } = setting.words;
  const amounts = new Amounts(setting, "start", start);
  const sentences = [
    amounts.rolls,
    sentence(front.starts(strong(setting.statName(name)), amounts.amount(start))),
    sentence(
      front.limits(
        min,
        maxIsInitial ? "initial" : top ? amounts.amount(top) : max === USUAL_MAX ? undefined : say`${max}`,
      ),
    ),
    top ? say`${front.falls}` : [],
    ...at.map(({ value, to }) => sentence(front.at(value, value === min, setting.goTo(to)))),
  ];
  return joined(
    sentences.filter((each) => each.length > 0),
    " ",
  );
}

function packLine(setting: BookSetting, { name, items, limit }: Pack): Phrase {
  const things = joined(
    items.map((item) => setting.item(item)),
    ", ",
    setting.words.amount.and,
  );
  return setting.words.front.pack(
    strong(setting.statName(name)),
    things,
    limit && new Amounts(setting, "start").amount(limit),
  );
}

/** What a table's rows and columns are for: as its corner says, or else as the story reads it, if it always does so in one way. */
function axesOf(setting: BookSetting, { name, corner }: Table): Phrase[] {
  if (corner) return corner.split(/ *[\\/] */, 2).map(authors);
  const readings = allParts(setting.story).flatMap((part) =>
    part.type === "table" && part.name === name ? [part.of] : [],
  );
  const [first = []] = new Set(readings.map((of) => JSON.stringify(of))).size === 1 ? readings : [];
  return first.map((axis) => new Amounts(setting, "start", ...first).amount(axis));
}

function tablesOf(setting: BookSetting): Block[] {
  const { front } = setting.words;
  const tables = setting.story.own.tables.flatMap((table) => {
    const { name, rows, columns, cells } = table;
    const [ofRows, ofColumns] = axesOf(setting, table);
    return [
      ...(ofRows ? [instruction(front.axes(strong(authors(name)), ofRows, ofColumns))] : []),
      tableOf(
        [name, ...columns.map(front.head)],
        rows.map((row, index) => [front.head(row), ...(cells[index] as number[])]),
      ),
    ];
  });
  return tables.length > 0 ? [instruction(say`${front.tables}`), ...tables] : [];
}

function howToPlay(setting: BookSetting, rules: StoryRules): Block[] {
  const { front } = setting.words;
  const { own } = setting.story;
  const lines = [
    ...own.stats.map((stat) => statLine(setting, stat)),
    ...own.packs.map((pack) => packLine(setting, pack)),
  ];
  const sides = diceOf(setting, rules);
  const hasSmall = sides.some((each) => each < 6);
  const needed = [...new Set(sides.map((each) => Math.max(6, each)))];
  return [
    instruction(
      say`${front.needs(needed)}`,
      hasSmall ? say`${front.smallDice}` : [],
      front.begin(setting.linkTo(0)),
      ...own.always.map((rule) => front.always(withGiven(setting, setting.linkTo(rule), rule))),
      setting.bracketed ? say`${front.brackets(setting.bracketed)}` : [],
      setting.story.scenes.some(({ steps }) =>
        steps.some((step) => step.type === "choices" && canAllClose(step.options)),
      )
        ? say`${front.stuck}`
        : [],
    ),
    ...heroesOf(setting),
    ...(lines.length > 0 ? [{ type: "list" as const, items: lines }] : []),
  ];
}

function sheetOf(setting: BookSetting): Block[] {
  const { story, words, boxes } = setting;
  const { sheet } = words.front;
  const { columns } = words.hero;
  const ofHero = ["hp", columns.fullHp, ...ATTRIBUTES, "level", "xp", "cash", "potions", columns.weapon];
  const scores = [...(story.heroes.length > 0 ? ofHero : []), ...story.own.stats.map(({ name }) => name)];
  const given = new Set(itemsGiven(story).filter((item) => !setting.packOf(item)));
  const codewords = story.own.codewords.length;
  const packs = story.own.packs.map(({ name }) => name.toUpperCase());
  const lists = [
    ...packs,
    ...(given.size > codewords ? [sheet.things] : []),
    ...(codewords > 0 ? [sheet.words] : []),
  ];
  const blanks = Array.from(
    {
      length: Math.min(
        MOST_BLANK_ROWS,
        Math.max(codewords, given.size - codewords, ...story.own.packs.map(({ items }) => items.length + 1)),
      ),
    },
    () => lists.map(() => ""),
  );
  const numbers = [...boxes.values()].map(String);
  const boxRows = Array.from({ length: Math.ceil(numbers.length / BOXES_IN_A_ROW) }, (_, row) =>
    numbers.slice(row * BOXES_IN_A_ROW, (row + 1) * BOXES_IN_A_ROW),
  );
  const rows = scores.map((name) => [setting.statName(name), [], []]);
  return [
    ...(rows.length > 0
      ? [{ type: "table" as const, head: [sheet.stat, sheet.start, sheet.now], rows }]
      : []),
    ...(lists.length > 0 ? [tableOf(lists, blanks)] : []),
    ...(numbers.length > 0 ? [instruction(strong(say`${sheet.boxes}`))] : []),
    ...boxRows.map((row) => tableOf(row, [row.map(() => "")])),
  ];
}

/** It is written last, since it explains what the rest has used. */
export function frontOf(setting: BookSetting, rules: StoryRules): Part[] {
  const { front } = setting.words;
  const anytime = setting.story.own.anytime.filter(({ unprinted }) => !unprinted);
  const chapter = (id: string, heading: string, blocks: Block[]): Part[] =>
    blocks.length > 0 ? [{ kind: "chapter", id, heading, blocks }] : [];
  const offered: Block[] = [
    instruction(say`${front.anytime}`),
    { type: "list", items: anytime.map((option) => choiceLine(setting, "anytime", option)) },
  ];
  const ruleParts = Array.from(setting.letters.keys(), (scene) => sceneOf(setting, scene));
  const prologue = setting.prologue.map((scene) => sceneOf(setting, scene));
  const hasLocals = [...setting.letters.keys()].some(
    (scene) => setting.story.scenes[scene]?.takes && !setting.story.scenes[scene]?.printedRule,
  );
  return [
    ...chapter("how-to-play", front.headings.howToPlay, howToPlay(setting, rules)),
    ...chapter("at-any-choice", front.headings.anytime, anytime.length > 0 ? offered : []),
    ...chapter("rules", front.headings.rules, [
      ...heroRules(setting, rules),
      ...(setting.letters.size > 0
        ? [instruction(say`${front.calls}`, hasLocals ? say`${front.locals}` : [])]
        : []),
    ]),
    ...ruleParts,
    ...chapter("tables", front.headings.tables, tablesOf(setting)),
    ...chapter("sheet", front.headings.sheet, sheetOf(setting)),
    ...prologue,
  ];
}
