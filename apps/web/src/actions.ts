// The ways into a game and into the workshop. Each makes something new, and replaces nothing.
import { decodeText, MAX_ADVENTURE_BYTES } from "@pelikone/adventure-parser";
import { type GameFile, MAX_SAVE_BYTES, readGame, type Session, type Start } from "@pelikone/opigs-game";
import { tell } from "./notices.tsx";
import { newSession, openSave, tellDoubts, textOfSave } from "./play/saves.ts";
import { add } from "./storage.ts";
import { bytesOf } from "./transfer.tsx";

function sit(name: string, session: Session): void {
  location.hash = `#/play/${add("save", name, textOfSave(session))}`;
}

function begin(file: GameFile, start: Partial<Start>): void {
  tellDoubts(file);
  sit(file.title, newSession(file, start));
}

export function playText(text: string, start: Partial<Start> = {}): void {
  const read = readGame(text);
  if (read.ok) begin(read.file, start);
  else
    tell(
      `This game has an error in line ${read.errors[0]?.line}: ${read.errors[0]?.message}. Mend it first.`,
    );
}

export function editText(name: string, text: string): void {
  location.hash = `#/workshop/${add("draft", name, text)}`;
}

/** Opens a save, or plays a game. One that is to be edited, or has errors, goes to the workshop. */
export async function openFile(file: File, toEdit: boolean, start: Partial<Start> = {}): Promise<void> {
  const isSave =
    /^\W{0,4}\{\W*f\W?o\W?r\W?m\W?a\W?t/.test(
      await file
        .slice(0, 60)
        .text()
        .catch(() => ""),
    ) || file.name.endsWith(".json");
  const bytes = await bytesOf(file, isSave ? MAX_SAVE_BYTES : MAX_ADVENTURE_BYTES);
  if (!bytes) return;
  const session = isSave ? openSave(file.name, bytes) : undefined;
  if (session) sit("story" in session.game ? session.game.story.title : session.hero().name, session);
  if (isSave) return;
  const [read, name] = [readGame(bytes), file.name.replace(/\.\w+$/, "")];
  if (read.ok && !toEdit) begin(read.file, start);
  else if (!read.ok && read.errors[0]?.code === "not-text")
    tell(`${file.name} is not a story, an adventure or a save: ${read.errors[0].message}.`);
  else {
    if (!toEdit) tell(`${file.name} has errors, so it was opened in the workshop.`);
    editText(name, decodeText(bytes));
  }
}
