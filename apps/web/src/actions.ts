// The ways into a game and into the workshop. Each makes something new, and replaces nothing but a draft's last test play.
import { decodeText, MAX_ADVENTURE_BYTES } from "@pelikone/adventure-parser";
import {
  type GameFile,
  MAX_SAVE_BYTES,
  type Problem,
  readGame,
  type Session,
  type Start,
} from "@pelikone/opigs-game";
import { tell, tellOnArrival } from "./notices.tsx";
import { doubtsOf, newSession, openSave, textOfSave } from "./play/saves.ts";
import { add, store } from "./storage.ts";
import { titleOf } from "./title.ts";
import { bytesOf } from "./transfer.tsx";
import type { PictureFiles } from "./workshop/picture-store.ts";

export const firstErrorText = ([first]: Problem[]): string => `line ${first?.line}: ${first?.message}`;

export function sit(name: string, session: Session): void {
  location.hash = `#/play/${add("save", name, textOfSave(session))}`;
}

function begin(file: GameFile, start: Partial<Start>, draft?: string): void {
  const doubts = doubtsOf(file);
  if (doubts) tellOnArrival(doubts);
  const session = newSession(file, start);
  if (draft) {
    store("trial", draft, file.title, textOfSave(session));
    location.hash = `#/try/${draft}`;
  } else sit(file.title, session);
}

/** With the id of a `draft`, it is that one's test play. */
export function playText(text: string, start: Partial<Start> = {}, draft?: string): void {
  const read = readGame(text);
  if (read.ok) begin(read.file, start, draft);
  else tell(`This game has an error in ${firstErrorText(read.errors)}. Mend it first.`, "draft");
}

export async function editText(name: string, text: string, pictures?: PictureFiles): Promise<void> {
  const id = add("draft", titleOf(text) || name, text);
  if (pictures) await (await import("./workshop/picture-store.ts")).keepPictures(id, pictures);
  location.hash = `#/workshop/${id}`;
}

async function editBackup(file: File): Promise<void> {
  const { MAX_BACKUP_BYTES, openBackup } = await import("./workshop/backup.ts");
  const bytes = await bytesOf(file, MAX_BACKUP_BYTES);
  const backup = bytes && (await openBackup(file.name, bytes));
  if (backup) await editText(file.name.replace(/\.\w+$/, ""), decodeText(backup.source), backup.files);
}

/** Opens a save, or plays a game. One that is to be edited, or has errors, goes to the workshop. */
export async function openFile(file: File, toEdit: boolean, start: Partial<Start> = {}): Promise<void> {
  if (/\.zip$/i.test(file.name)) return editBackup(file);
  const head = await file
    .slice(0, 60)
    .text()
    .catch(() => "");
  const isSave = /^\W{0,4}\{\W*f\W?o\W?r\W?m\W?a\W?t/.test(head) || file.name.endsWith(".json");
  const bytes = await bytesOf(file, isSave ? MAX_SAVE_BYTES : MAX_ADVENTURE_BYTES);
  if (!bytes) return;
  const session = isSave ? openSave(file.name, bytes) : undefined;
  if (session) sit("story" in session.game ? session.game.story.title : session.hero().name, session);
  if (isSave) return;
  const read = readGame(bytes);
  if (read.ok && !toEdit) begin(read.file, start);
  else if (!read.ok && read.errors[0]?.code === "not-text")
    tell(
      `${file.name} is not a story, an adventure or a save: ${firstErrorText(read.errors)}; ${read.errors[0].hint}.`,
      "input",
    );
  else {
    if (!read.ok) tellOnArrival(`${file.name} has an error in ${firstErrorText(read.errors)}.`, "draft");
    editText(file.name.replace(/\.\w+$/, ""), decodeText(bytes));
  }
}
