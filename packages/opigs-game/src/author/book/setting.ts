// What every part of a book needs to know: its words, and what stands for each scene and each thing to remember.

import type { Option, Story } from "@pelikone/adventure-parser/story";
import { allIn, allParts, allSteps, calledScenes } from "@pelikone/story-model";
import { numberName } from "../../story/sheets.ts";
import { wordingOf } from "../../story/wording/index.ts";
import { authors, type Phrase, strong } from "./document.ts";
import { ENGLISH_BOOK } from "./english.ts";
import { FINNISH_BOOK } from "./finnish.ts";
import { lettersOf, numbersOf } from "./numbering.ts";
import type { BookWording } from "./wording.ts";

export class BookSetting {
  readonly story: Story;
  readonly words: BookWording;
  /** By scene: a section's number, or the letters of a rule. */
  readonly numbers: Map<number, number>;
  readonly letters: Map<number, string>;
  /** The boxes to tick, for the scenes that a condition asks about and for the `once` choices. */
  readonly boxes: Map<number | Option, number>;

  constructor(story: Story, seed: bigint) {
    const called = calledScenes(story);
    const scenes = [...story.scenes.keys()];
    const visited = allParts(story).flatMap((part) => (part.type === "visited" ? part.scene : []));
    const marked = new Set([...visited, ...allIn(allSteps(story), "options").filter(({ once }) => once)]);
    this.story = story;
    this.words = wordingOf(story).language === "fi" ? FINNISH_BOOK : ENGLISH_BOOK;
    this.numbers = numbersOf(
      story,
      scenes.filter((scene) => !called.has(scene)),
      seed,
    );
    this.letters = new Map(
      scenes.filter((scene) => called.has(scene)).map((scene, index) => [scene, lettersOf(index)]),
    );
    this.boxes = new Map(Array.from(marked, (mark, index) => [mark, index + 1]));
  }

  idOf(scene: number): string {
    return this.letters.has(scene)
      ? `rule-${this.letters.get(scene)?.toLowerCase()}`
      : `section-${this.numbers.get(scene)}`;
  }

  headingOf(scene: number): string {
    const letters = this.letters.get(scene);
    return letters ? this.words.front.rule(letters) : String(this.numbers.get(scene));
  }

  linkTo(scene: number): Phrase {
    return strong([{ text: this.headingOf(scene), link: this.idOf(scene) }]);
  }

  goTo(scene: number): Phrase {
    return this.words.step[this.letters.has(scene) ? "goOnAt" : "turnTo"](this.linkTo(scene));
  }

  /** A scene that never returns is just turned to. */
  call(scene: number): Phrase {
    return this.letters.has(scene) ? this.words.step.call(this.linkTo(scene)) : this.goTo(scene);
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
    const isHidden = this.story.own.stats.some((stat) => stat.name === name && stat.hidden);
    return this.words.amount.stat(this.statName(name), !isHidden);
  }
}
