// The author's own text in a book, with what it shows in braces.
import { type Argument, isShowable, sceneReferredTo, withBracesFilled } from "@pelikone/story-model";
import { spansOf } from "../../story/prose.ts";
import type { Block, Inline, Phrase } from "./document.ts";
import type { BookSetting } from "./setting.ts";

/** It holds a filling's place while the Markdown is read. */
const MARK = "\ue000";

/** A name in braces becomes what `given` has for it, or else itself in square brackets, for the reader to look up. */
export function ownWords(
  setting: BookSetting,
  written: string,
  given: ReadonlyMap<string, Phrase> = new Map(),
  isMarkdown = true,
): Phrase {
  const { story } = setting;
  const fillings: Phrase[] = [];
  function fillingOf(name: string): Phrase | undefined {
    const scene = sceneReferredTo(name, story);
    if (given.has(name) || scene !== undefined) return given.get(name) ?? setting.linkTo(scene as number);
    if (!isShowable(name, story)) return undefined;
    setting.bracketed ??= `[${name.toUpperCase()}]`;
    return [{ text: `[${name.toUpperCase()}]` }];
  }
  // "You have {Gold} gold" would say the word twice.
  const once = written.replace(/\{([^{}]+)\} ([\p{L}\p{M}]+)/gu, (whole, name: string, word: string) =>
    word.toLowerCase() === name.toLowerCase() && story.own.stats.some((stat) => stat.name === name)
      ? `${MARK}${fillings.push(setting.stat(name)) - 1}${MARK}`
      : whole,
  );
  const text = withBracesFilled(once, (name) => {
    const filling = fillingOf(name);
    return filling && `${MARK}${fillings.push(filling) - 1}${MARK}`;
  });
  const spans: Inline[] = (isMarkdown && spansOf(text)) || [
    { text, ...(!isMarkdown && { isAuthors: true }) },
  ];
  return spans.flatMap((span) => {
    if (fillings.length === 0) return span;
    const pieces = span.text
      .split(new RegExp(`${MARK}(\\d+)${MARK}`))
      .flatMap(
        (piece, index): Phrase =>
          index % 2 === 0
            ? [{ ...span, text: piece }]
            : (fillings[Number(piece)] ?? []).map((inline) => ({ ...span, ...inline })),
      );
    return span.picture === undefined
      ? pieces.filter((piece) => piece.text !== "")
      : { ...span, text: pieces.map((piece) => piece.text).join("") };
  });
}

export const proseBlock = (
  setting: BookSetting,
  written: string,
  given?: ReadonlyMap<string, Phrase>,
): Block => ({ type: "prose", phrase: ownWords(setting, written, given) });

export const isMentioned = (text: string, { name }: Argument): boolean =>
  text.includes(`{-> ${name}}`) || text.includes(`{${name}}`);
