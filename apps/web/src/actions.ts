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
import { inLanguage } from "./in-language.ts";
import { tell, tellOnArrival } from "./notices.tsx";
import { doubtsOf, newSession, openSave, textOfSave } from "./play/saves.ts";
import { add, load, store } from "./storage.ts";
import { titleOf } from "./title.ts";
import { bytesOf } from "./transfer.tsx";
import type { PictureFiles } from "./workshop/picture-store.ts";

export const firstErrorText = ([first]: Problem[]): string => `line ${first?.line}: ${first?.message}`;

/** The id of the one game that waits for its first choice. Only then does it go on the shelf. */
export const UNBEGUN = "latest";

export function sit(name: string, session: Session): void {
  const isNew = !session.hasBegun() && /^\w+$/.test(session.id) && !load("save", session.id);
  if (isNew) store("unbegun", UNBEGUN, name, textOfSave(session));
  location.hash = `#/play/${isNew ? session.id : add("save", name, textOfSave(session))}`;
}

/** With the id of a `draft`, it is that one's test play. */
export function sitDown(file: GameFile, session: Session, draft?: string): void {
  const doubts = doubtsOf(file);
  if (doubts) tellOnArrival(doubts);
  if (draft) {
    store("trial", draft, file.title, textOfSave(session));
    location.hash = `#/try/${draft}`;
  } else sit(file.title, session);
}

export function playText(text: string, start: Partial<Start> = {}, draft?: string): void {
  const read = readGame(text);
  if (read.ok) sitDown(read.file, newSession(read.file, start), draft);
  else tell(`This game has an error in ${firstErrorText(read.errors)}. Mend it first.`, "draft");
}

export async function editText(name: string, text: string, pictures?: PictureFiles): Promise<void> {
  const id = add("draft", titleOf(text) || name, text);
  if (pictures?.size) await (await import("./workshop/picture-store.ts")).keepPictures(id, pictures);
  location.hash = `#/workshop/${id}`;
}

async function editBackup(file: File, pictures: PictureFiles): Promise<void> {
  const { MAX_BACKUP_BYTES, openBackup } = await import("./workshop/backup.ts");
  const bytes = await bytesOf(file, MAX_BACKUP_BYTES);
  const backup = bytes && (await openBackup(file.name, bytes));
  if (backup)
    await editText(
      file.name.replace(/\.\w+$/, ""),
      decodeText(backup.source),
      new Map([...backup.files, ...pictures]),
    );
}

async function editManuscript(file: File, pictures: PictureFiles): Promise<void> {
  const draft = await (await import("./workshop/importing.ts")).importFile(file);
  if (draft) await editText(file.name, draft.text, new Map([...draft.files, ...pictures]));
}

/** Opens a save, or plays a game. A manuscript, and a game that is to be edited or has errors, goes to the workshop. */
export async function openFile(
  file: File,
  toEdit: boolean,
  start: Partial<Start> = {},
  pictures: PictureFiles = new Map(),
): Promise<void> {
  if (/\.zip$/i.test(file.name)) return editBackup(file, pictures);
  if (/\.(?:docx?|html?|twee|tw)$/i.test(file.name)) return editManuscript(file, pictures);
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
  if (read.ok && !toEdit) sitDown(read.file, newSession(read.file, start));
  else if (!read.ok && read.errors[0]?.code === "manuscript") await editManuscript(file, pictures);
  else if (!read.ok && read.errors[0]?.code === "not-text")
    tell(
      inLanguage(
        `${file.name} is not a story, an adventure or a save: ${firstErrorText(read.errors)}; ${read.errors[0].hint}.`,
        `${file.name} ei ole tarina, seikkailu eikä tallennus: rivi ${read.errors[0].line} ei ole UTF-8-tekstiä. Tallenna se pelkkänä tekstinä UTF-8-muodossa.`,
      ),
      "input",
    );
  else {
    if (!read.ok)
      tellOnArrival(
        inLanguage(
          `${file.name} has an error in ${firstErrorText(read.errors)}.`,
          `Tiedostossa ${file.name} on virhe rivillä ${read.errors[0]?.line}.`,
        ),
        "draft",
      );
    editText(file.name.replace(/\.\w+$/, ""), decodeText(bytes), pictures);
  }
}

/** Opens the first that is no picture. With pictures it goes to the workshop, since only a draft can keep them. */
export async function openFiles(files: File[], toEdit: boolean, start: Partial<Start>): Promise<void> {
  const file =
    files.find(({ name }) => !/\.(?:png|jpe?g|webp|gif|svg|bmp|heic|avif|tiff?)$/i.test(name)) ??
    (files[0] as File);
  const others = files.filter((each) => each !== file);
  if (others.length === 0) return openFile(file, toEdit, start);
  const { picturesAmong } = await import("./workshop/picture-store.ts");
  const pictures = await picturesAmong(
    others.map((each) => ({
      name: each.name,
      size: each.size,
      read: async () => new Uint8Array(await each.arrayBuffer()),
    })),
  );
  return openFile(file, toEdit || pictures.size > 0, start, pictures);
}
