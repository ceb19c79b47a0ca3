import { directionOf, type Session } from "@pelikone/opigs-game";
import type { Pictures } from "@pelikone/opigs-game/author";
import { createContext } from "preact";
import { type PlayWords, WORDS } from "./words.ts";

/** How a game is shown. */
export interface Telling {
  words: PlayWords;
  /** The attributes of an element that holds the author's text. */
  authors: { lang?: string | undefined; dir: "ltr" | "rtl" | "auto" };
  pictures: Pictures;
}

export const TellingContext = createContext<Telling>({
  words: WORDS.en,
  authors: { dir: "auto" },
  pictures: {},
});

export function tellingOf({ game, language }: Session, pictures: Pictures = {}): Telling {
  const lang = "story" in game ? game.story.language : undefined;
  return { words: WORDS[language], authors: { lang, dir: directionOf(lang) }, pictures };
}
