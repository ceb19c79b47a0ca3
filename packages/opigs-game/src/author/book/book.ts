import type { GameFile } from "../../game-file.ts";
import { type Failure, failure } from "../../json.ts";
import { newGameOf } from "../../story/start.ts";
import { wordingOf } from "../../story/wording/index.ts";
import type { Pictures } from "../pictures.ts";
import type { BookDocument } from "./document.ts";
import { frontOf } from "./front.ts";
import { htmlOf } from "./html.ts";
import { markdownOf } from "./markdown.ts";
import { proseBlock } from "./own-words.ts";
import { sceneOf } from "./sections.ts";
import { BookSetting } from "./setting.ts";

/** How to write a book. */
export interface BookRequest {
  /** HTML by default. The Markdown is Pandoc's. */
  format?: "html" | "markdown" | undefined;
  /** It decides the order of the sections; 1 by default. */
  seed?: bigint | number | undefined;
  /** From `loadPictures`. */
  pictures?: Pictures | undefined;
}

/** A gamebook to play with a pencil. */
export interface Book {
  text: string;
  /** For the author: the heading that each scene has in the book, in the book's order. */
  key: { heading: string; scene: string }[];
  /** The scenes that are named by a number which they could not keep. */
  renumbered: { heading: string; scene: string }[];
}

/** Writes a story as a book of shuffled, numbered sections, with its rules and a sheet at the front. */
export function writeBook(
  file: GameFile,
  { format = "html", seed = 1, pictures = {} }: BookRequest = {},
): ({ ok: true } & Book) | Failure {
  if (file.kind !== "story")
    return failure("bad-request", "an adventure has no sections; convert it to a story first");
  const { story } = file;
  const setting = new BookSetting(story, BigInt(seed));
  const sections = [...setting.numbers].sort(([, a], [, b]) => a - b).map(([scene]) => scene);
  const introduction = story.introduction.map((text) => proseBlock(setting, text));
  const parts = sections.map((scene) => sceneOf(setting, scene));
  const document: BookDocument = {
    title: story.title,
    language: story.language,
    ownLanguage: wordingOf(story).language,
    introduction,
    parts: [...frontOf(setting, newGameOf(file).rules), ...parts],
  };
  const key = [...setting.letters.keys(), ...sections].map((scene) => ({
    heading: setting.headingOf(scene),
    scene: story.scenes[scene]?.name as string,
  }));
  const renumbered = key.filter(
    ({ heading, scene }) => /^\d+$/.test(scene) && Number(scene) !== Number(heading),
  );
  return { ok: true, text: (format === "html" ? htmlOf : markdownOf)(document, pictures), key, renumbered };
}
