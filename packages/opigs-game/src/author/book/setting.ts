// What every part of a book needs to know: its words, and what stands for each scene and each thing to remember.

import type { Option, Pack, Scene, Story } from "@pelikone/adventure-parser/story";
import {
  allIn,
  allParts,
  allSteps,
  calledScenes,
  isExit,
  localNames,
  reachedFrom,
} from "@pelikone/story-model";
import { numberName } from "../../story/sheets.ts";
import { wordingOf } from "../../story/wording/index.ts";
import { authors, type Phrase, strong } from "./document.ts";
import { ENGLISH_BOOK } from "./english.ts";
import { FINNISH_BOOK } from "./finnish.ts";
import { lettersOf, numbersOf } from "./numbering.ts";
import type { BookWording } from "./wording.ts";

/** The rules that the book has a part for: those that are called, and that a rule with wording of its own does not stand for. One with no words is left out. */
function printedRules(story: Story, called: Set<number>): number[] {
  const { scenes, own } = story;
  const onward = (scene: number): number[] => {
    const { steps, printedRule } = scenes[scene] as Scene;
    return printedRule ? [] : [...allIn(steps, "targets"), ...allIn(steps, "calls")];
  };
  const wording = [...called].filter((scene) => scenes[scene]?.printedRule);
  const covered = reachedFrom(wording, (scene) =>
    [...allIn(scenes[scene]?.steps ?? [], "targets"), ...allIn(scenes[scene]?.steps ?? [], "calls")].filter(
      (to) => called.has(to),
    ),
  );
  const firsts = [...scenes.keys()].filter((scene) => !covered.has(scene) || wording.includes(scene));
  const needed = reachedFrom([...firsts, ...own.always, ...own.anytime.map(({ to }) => to)], onward);
  return [...scenes.keys()].filter(
    (scene) =>
      called.has(scene) &&
      needed.has(scene) &&
      !isExit(scenes[scene]) &&
      scenes[scene]?.printedRule?.length !== 0,
  );
}

/** The scenes that play passes only before the one named 1, if that is not the first. */
function prologueOf({ scenes }: Story, called: Set<number>): number[] {
  const first = scenes.findIndex(({ name }) => name === "1");
  const onward = (scene: number): number[] => allIn(scenes[scene]?.steps ?? [], "targets");
  const before = reachedFrom([0], (scene) => (scene === first ? [] : onward(scene)));
  if (first <= 0 || called.has(first) || !before.has(first)) return [];
  const after = reachedFrom([first], onward);
  const isNumbered = (scene: number): boolean => /^\d+$/.test(scenes[scene]?.name ?? "");
  return [...before]
    .filter((scene) => !called.has(scene) && !isNumbered(scene) && (scene === 0 || !after.has(scene)))
    .sort((a, b) => a - b);
}

export class BookSetting {
  readonly story: Story;
  readonly words: BookWording;
  /** By scene: a section's number, or the letters of a rule. */
  readonly numbers: Map<number, number>;
  readonly letters: Map<number, string>;
  /** The scenes that stand at the front, under their names. */
  readonly prologue: number[];
  readonly exits: Set<string>;
  readonly locals: string[];
  /** The boxes to tick, for the scenes that a condition asks about and for the `once` choices. */
  readonly boxes: Map<number | Option, number>;
  /** The first name that was printed in square brackets, which the front then explains. */
  bracketed: string | undefined;
  private readonly called: Set<number>;

  constructor(story: Story, seed: bigint) {
    const called = calledScenes(story);
    const visited = allParts(story).flatMap((part) => (part.type === "visited" ? part.scene : []));
    const marked = new Set([...visited, ...allIn(allSteps(story), "options").filter(({ once }) => once)]);
    this.story = story;
    this.called = called;
    this.words = wordingOf(story).language === "fi" ? FINNISH_BOOK : ENGLISH_BOOK;
    this.prologue = prologueOf(story, called);
    this.numbers = numbersOf(
      story,
      [...story.scenes.keys()].filter((scene) => !called.has(scene) && !this.prologue.includes(scene)),
      seed,
    );
    this.letters = new Map(printedRules(story, called).map((scene, index) => [scene, lettersOf(index)]));
    this.locals = localNames(story);
    this.exits = new Set(story.scenes.filter(isExit).map(({ name }) => name));
    this.boxes = new Map(Array.from(marked, (mark, index) => [mark, index + 1]));
  }

  idOf(scene: number): string {
    if (this.letters.has(scene)) return `rule-${this.letters.get(scene)?.toLowerCase()}`;
    return this.numbers.has(scene)
      ? `section-${this.numbers.get(scene)}`
      : `before-${this.prologue.indexOf(scene) + 1}`;
  }

  headingOf(scene: number): string {
    const letters = this.letters.get(scene);
    return letters
      ? this.words.front.rule(letters)
      : String(this.numbers.get(scene) ?? this.story.scenes[scene]?.name);
  }

  /** A scene that has no part is only named. */
  linkTo(scene: number): Phrase {
    const isPrinted = this.letters.has(scene) || !this.called.has(scene);
    return strong([{ text: this.headingOf(scene), ...(isPrinted && { link: this.idOf(scene) }) }]);
  }

  goTo(scene: number): Phrase {
    const name = this.headingOf(scene);
    if (isExit(this.story.scenes[scene]))
      return this.words.step.leaveBy(this.statName(name), this.mayLack(name));
    return this.words.step[this.numbers.has(scene) ? "turnTo" : "goOnAt"](this.linkTo(scene));
  }

  /** A scene that never returns is just turned to. */
  call(scene: number): Phrase {
    return this.letters.has(scene) ? this.words.step.call(this.linkTo(scene)) : this.goTo(scene);
  }

  /** Whether a rule that takes this exit is ever called without it. */
  private mayLack(exit: string): boolean {
    const { scenes, own } = this.story;
    const calls = [
      ...allSteps(this.story).filter((step) => step.type === "call"),
      ...[...own.always, ...own.anytime.map(({ to }) => to)].map((to) => ({ to, given: [] })),
    ];
    const isNamed = ({ name }: { name: string }): boolean => name === exit;
    return calls.some(({ to, given = [] }) => scenes[to]?.takes?.some(isNamed) && !given.some(isNamed));
  }

  /** Whether a reader can have one of these items on coming to the step in this scene that offers them. */
  mayHold(items: string[], scene: number): boolean {
    const { scenes, heroes } = this.story;
    const gains = allIn(allSteps(this.story), "effects").flatMap((effect) =>
      effect.type === "gain" ? effect.item : [],
    );
    const onward = (each: number): number[] => allIn(scenes[each]?.steps ?? [], "targets");
    return (
      [...gains, ...heroes.flatMap((hero) => hero.items)].filter((item) => items.includes(item)).length >
        items.length ||
      this.called.has(scene) ||
      reachedFrom(onward(scene), onward).has(scene)
    );
  }

  packOf(item: string): Pack | undefined {
    return this.story.own.packs.find(({ items }) => items.includes(item));
  }

  tableName(name: string): Phrase {
    return [{ text: name, isAuthors: true, isEmphasis: true, link: "tables" }];
  }

  isCodeword(item: string): boolean {
    return this.story.own.codewords.includes(item);
  }

  item(name: string): Phrase {
    return this.isCodeword(name)
      ? authors(name.toUpperCase())
      : [{ text: name, isAuthors: true, isEmphasis: true }];
  }

  statName(name: string): Phrase {
    return authors(numberName(this.story, name).toUpperCase());
  }

  /** A hidden stat is the story's own counter, and not the reader's. */
  stat(name: string): Phrase {
    const isHidden =
      this.locals.includes(name) || this.story.own.stats.some((stat) => stat.name === name && stat.hidden);
    return this.words.amount.stat(this.statName(name), !isHidden);
  }
}
