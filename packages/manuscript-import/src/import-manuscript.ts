import { decodeText } from "@pelikone/adventure-parser";
import { manuscriptKind, readGame } from "@pelikone/opigs-game";
import { Album } from "./album.ts";
import { MAX_MANUSCRIPT_BYTES, MAX_TEXT_BYTES, Refusal, refuseOver } from "./limits.ts";
import { draftOfNumbered } from "./numbered/numbered.ts";
import { paragraphsOfText } from "./numbered/read-text.ts";
import { type Draft, type Finding, writeStory } from "./story-draft.ts";
import { readTwee, readTwineHtml } from "./twine/passages.ts";
import { draftOfTwine } from "./twine/twine.ts";

export interface ImportOptions {
  /** The title, if the manuscript has none. It also names the folder of the pictures. */
  name?: string | undefined;
  /** More phrases that stand before a section's number, as "turn to" does. */
  links?: readonly string[] | undefined;
}

export interface Imported {
  ok: true;
  /** A story that opens. */
  text: string;
  /** The pictures that were inside the manuscript, by the paths that the story gives them. */
  pictures: Map<string, Uint8Array>;
  sections: number;
  ways: number;
  todos: number;
  findings: Finding[];
}

function textOf(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  const misread = text.search(/[\0\ufffd]/);
  if (misread < 0) return text;
  const line = text.slice(0, misread).split("\n").length;
  throw new Refusal(`line ${line} is not UTF-8 text; save the file as .docx, or as plain text in UTF-8`);
}

async function draftOf(bytes: Uint8Array, links: readonly string[], album: Album): Promise<Draft> {
  refuseOver(bytes.length, MAX_MANUSCRIPT_BYTES, "it is");
  const kind = manuscriptKind(bytes);
  if (kind === "other-document")
    throw new Refusal(
      "it is a PDF, an RTF file, or an old or locked Word file; save it as .docx, with no password",
    );
  if (kind === "word") {
    const { readDocx } = await import("./word/read-docx.ts");
    return draftOfNumbered(await readDocx(bytes, album), links, album);
  }
  if (kind === "twine") return draftOfTwine(readTwineHtml(textOf(bytes)), album);
  refuseOver(bytes.length, MAX_TEXT_BYTES, "its text is");
  if (kind === "twee") return draftOfTwine(readTwee(textOf(bytes)), album);
  if (readGame(bytes).ok) throw new Refusal("it is a story or an adventure already");
  return draftOfNumbered(paragraphsOfText(textOf(bytes), album), links, album);
}

/** Makes a story of a .docx, Markdown, plain text, Twee or Twine 2 file, and tells them apart by content. */
export async function importManuscript(
  bytes: Uint8Array,
  { name = "Untitled", links = [] }: ImportOptions = {},
): Promise<Imported | { ok: false; problem: string }> {
  const album = new Album(name);
  try {
    const draft = await draftOf(bytes, links, album);
    const { text: written, findings } = writeStory(draft, name);
    // The language is known only once every section has been read.
    const text = written.replaceAll(
      "![](",
      /^@rules language fi$/m.test(written) ? "![Kuva](" : "![Picture](",
    );
    const read = readGame(text);
    if (!read.ok) throw new Refusal(`its story would not open: ${read.errors[0]?.message}`);
    return {
      ok: true,
      text,
      pictures: album.files,
      sections: draft.scenes.length,
      ways: draft.scenes.reduce((sum, { leadsTo }) => sum + leadsTo.length, 0),
      todos: (read.file.kind === "story" && read.file.story.todos?.length) || 0,
      findings,
    };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, problem: error.message };
    throw error;
  }
}
