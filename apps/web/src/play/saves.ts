import { formatAdventure } from "@pelikone/adventure-parser";
import { type GameFile, resumeSession, type Session, type Start, startSession } from "@pelikone/opigs-game";
import { inLanguage } from "../in-language.ts";
import { tell } from "../notices.tsx";
import { newId } from "../storage.ts";
import { type PlayWords, WORDS } from "./words.ts";

const freshStart = (): Start => ({ id: newId(), seed: Math.floor(Math.random() * 1e9) });

export const newSession = (file: GameFile, start: Partial<Start> = {}): Session =>
  startSession(file, { ...freshStart(), ...start });

/** A new game of the same file, which keeps the reader's wish for hints. */
export const again = (session: Session): Session =>
  Object.assign(session.again(freshStart()), { hints: session.hints });

export function textOfSave(session: Session): string {
  const saved = session.save();
  return saved.ok ? saved.text : "";
}

/** undefined, after a message, if the save is no good. */
export function openSave(
  name: string,
  save: Uint8Array | string,
  words: PlayWords = WORDS[document.documentElement.lang === "fi" ? "fi" : "en"],
): Session | undefined {
  const read = resumeSession(save);
  if (read.ok) return read.session;
  const { line, column, message } = read.errors[0] ?? {};
  tell(words.notASave(name, `${line ? ` (line ${line}, column ${column})` : ""}: ${message}`), "input");
  return undefined;
}

/** Whether a save is of this game, in this edition or another. */
export function isOf({ game }: Session, file: GameFile): boolean {
  if (file.kind === "adventure")
    return "adventure" in game && formatAdventure(game.adventure) === formatAdventure(file.adventure);
  if (!("story" in game)) return false;
  const names = new Set(file.story.scenes.map(({ name }) => name));
  const shared = game.story.scenes.filter(({ name }) => names.has(name)).length;
  return game.story.title === file.title && 2 * shared > game.story.scenes.length;
}

/** A warning of lines that may be misread, if the file has any. */
export function doubtsOf(file: GameFile): string | undefined {
  const [first, ...more] = file.kind === "story" ? (file.doubts ?? []) : [];
  return (
    first &&
    `Warning, line ${first.line}: ${first.message}.${more.length > 0 ? ` The workshop shows ${more.length} more.` : ""}`
  );
}

/** Won, lost, or where a stored game stands. */
export function standingOf(save: string): string {
  const read = resumeSession(save);
  if (!read.ok) return inLanguage("It cannot be opened.", "Sitä ei voi avata.");
  if (!read.session.hasBegun()) return inLanguage("Not begun", "Aloittamatta");
  const { phase } = read.session.game;
  const [english, finnish] =
    phase === "won" ? ["Won", "Voitettu"] : phase === "lost" ? ["Lost", "Hävitty"] : ["Under way", "Kesken"];
  return `${inLanguage(english, finnish)} · ${read.session.standing()}`;
}
