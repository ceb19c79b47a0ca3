import { type GameFile, readGame } from "@pelikone/opigs-game";
import {
  type BookRequest,
  embedGame,
  type Pictures,
  picturesOf,
  writeBook,
} from "@pelikone/opigs-game/author";
import { firstErrorText } from "../actions.ts";
import { linkTo, MAX_LINK_LENGTH } from "../link.ts";
import { tell, withdraw } from "../notices.tsx";
import { doubtsOf } from "../play/saves.ts";
import type { Stored } from "../storage.ts";
import { download } from "../transfer.tsx";
import { type PictureFiles, picturesFor } from "./picture-store.ts";

function soundFile(text: string, deed: string): GameFile | undefined {
  const read = readGame(text);
  withdraw("draft");
  if (!read.ok)
    tell(`A game with errors cannot be ${deed}. The first is in ${firstErrorText(read.errors)}.`, "draft");
  return read.ok ? read.file : undefined;
}

function workLeftIn(file: GameFile): string | undefined {
  const count = file.kind === "story" ? file.story.todos?.length : 0;
  return count
    ? `${count === 1 ? "A to-do is" : `${count} to-dos are`} left, so it may not yet play as you mean.`
    : undefined;
}

/** Tells what readers will miss or may be misread. */
function picturesToSend(file: GameFile, files: PictureFiles): Pictures {
  const {
    pictures,
    warnings: [first, ...more],
  } = picturesFor(file, files);
  const said = [
    workLeftIn(file),
    doubtsOf(file),
    first && `Warning, line ${first.line}: ${first.message}.`,
    more.length > 0 && `${more.length} more are left out.`,
  ];
  if (said.some(Boolean)) tell(said.filter(Boolean).join(" "), "draft");
  return pictures;
}

export async function exportPage({ name, text }: Stored, files: PictureFiles): Promise<void> {
  const file = soundFile(text, "exported");
  if (!file) return;
  const page = await fetch("player.html").then(
    (response) => response.text(),
    () => "",
  );
  // A host may answer with a page of its own, such as one for logging in.
  if (page.includes('id="game" type="application/json">{{game}}') && page.trimEnd().endsWith("</html>"))
    download(name, ".html", embedGame(page, file, picturesToSend(file, files)));
  else tell("The player could not be loaded, so nothing was exported. Try again.", "draft");
}

/** Gives whether there was one. */
export function exportBook(
  { name, text }: Stored,
  files: PictureFiles,
  format: BookRequest["format"] | "key",
): boolean {
  const file = soundFile(text, "made a book");
  const book =
    file &&
    writeBook(file, { format: format === "key" ? "html" : format, pictures: picturesToSend(file, files) });
  if (book && !book.ok) tell("Only a story can be made a book, since an adventure has no sections.", "draft");
  if (!book?.ok) return false;
  if (format === "key")
    download(
      `${name} key`,
      ".txt",
      book.key.map(({ heading, scene }) => `${heading.padStart(8)}  ${scene}\n`).join(""),
    );
  else download(`${name} book`, format === "html" ? ".html" : ".md", book.text);
  return true;
}

/** Safari lets a page write to the clipboard only during the tap itself, so that is handed a link which is still being made. */
async function copy(link: Promise<string>): Promise<boolean> {
  try {
    const content = link.then((text) => new Blob([text], { type: "text/plain" }));
    content.catch(() => undefined);
    if (typeof ClipboardItem === "undefined") await navigator.clipboard.writeText(await link);
    else await navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
    return true;
  } catch {
    return false;
  }
}

/** The link, and what to say of it; nothing, after a notice, if there can be none. */
export async function shareLink(text: string): Promise<{ link: string; remark: string } | undefined> {
  const file = soundFile(text, "shared");
  if (!file) return undefined;
  const making = linkTo(text, location.href).then((link) =>
    link.length <= MAX_LINK_LENGTH ? link : Promise.reject(new RangeError()),
  );
  const [isCopied, link] = await Promise.all([copy(making), making.catch(() => undefined)]);
  if (!link) return void tell("This game is too large for a link. Export it as a page instead.", "draft");
  const remarks = [
    isCopied ? "The link is copied." : "The link could not be copied for you, so copy it from here.",
    workLeftIn(file),
    picturesOf(file).size > 0 && "It leaves out the pictures; an exported page has them.",
  ];
  return { link, remark: remarks.filter(Boolean).join(" ") };
}
