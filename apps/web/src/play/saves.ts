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
