import { formatAdventure } from "@pelikone/adventure-parser";
import { type GameFile, resumeSession, type Session, type Start, startSession } from "@pelikone/opigs-game";
import { tell } from "../notices.tsx";
import { newId } from "../storage.ts";

export function newSession(file: GameFile, start: Partial<Start> = {}): Session {
  return startSession(file, {
    id: newId(),
    seed: start.seed ?? Math.floor(Math.random() * 1e9),
    scene: start.scene,
  });
}

export function textOfSave(session: Session): string {
  const saved = session.save();
  return saved.ok ? saved.text : "";
}

/** undefined, after a message, if the save is no good. */
export function openSave(name: string, save: Uint8Array | string): Session | undefined {
  const read = resumeSession(save);
  if (read.ok) return read.session;
  const { line, column, message } = read.errors[0] ?? {};
  tell(`${name} cannot be opened as a save${line ? ` (line ${line}, column ${column})` : ""}: ${message}.`);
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

export function tellDoubts(file: GameFile): void {
  const [first, ...more] = file.kind === "story" ? (file.doubts ?? []) : [];
  if (first)
    tell(
      `Warning, line ${first.line}: ${first.message}.${more.length > 0 ? ` The workshop shows ${more.length} more.` : ""}`,
    );
}
