import { formatAdventure } from "@pelikone/adventure-parser";
import { type GameFile, resumeSession, type Session, type Start, startSession } from "@pelikone/opigs-game";
import { tell } from "../notices.tsx";
import { newId } from "../storage.ts";
import { type PlayWords, WORDS } from "./words.ts";

export const freshStart = (): Start => ({ id: newId(), seed: Math.floor(Math.random() * 1e9) });

export const newSession = (file: GameFile, start: Partial<Start> = {}): Session =>
  startSession(file, { ...freshStart(), ...start });

export function textOfSave(session: Session): string {
  const saved = session.save();
  return saved.ok ? saved.text : "";
}

/** undefined, after a message, if the save is no good. */
export function openSave(
  name: string,
  save: Uint8Array | string,
  words: PlayWords = WORDS.en,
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
  if (!read.ok) return "It cannot be opened.";
  const { phase } = read.session.game;
  return `${phase === "won" ? "Won" : phase === "lost" ? "Lost" : "Under way"} · ${read.session.standing()}`;
}
