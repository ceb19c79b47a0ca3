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
