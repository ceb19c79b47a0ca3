// An exported page keeps its reader's place under a hash of its text, since pages on one disk can share a storage.
import { carryOver, type GameFile, resumeSession, type Session } from "@pelikone/opigs-game";
import type { Stored } from "../storage.ts";
import { isOf } from "./saves.ts";

export function hashOf(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 0x9e3779b1) + text.charCodeAt(at)) | 0;
  return `${text.length}-${hash >>> 0}`;
}

/** Whether a stored game is of this one, though its title may have been corrected. */
function isEditionOf(session: Session, file: GameFile): boolean {
  const { game } = session;
  if (file.kind !== "story" || !("story" in game)) return isOf(session, file);
  const names = (story: typeof file.story): string => story.scenes.map(({ name }) => name).join("\n");
  const isRetitled =
    names(game.story) === names(file.story) &&
    game.story.introduction.join() === file.story.introduction.join() &&
    game.story.introduction.length > 0;
  return isRetitled || isOf(session, file);
}

/**
 * The game to go on with, of those that are stored with the latest first. One of an earlier edition is carried over if that
 * is safe. If not, it `isOld`, unless it is over anyway.
 */
export function gameToResume(
  stored: Stored[],
  id: string,
  file: GameFile,
): { session: Session; isOld: boolean } | undefined {
  for (const kept of stored) {
    const read = resumeSession(kept.text);
    if (!read.ok || (kept.id !== id && !isEditionOf(read.session, file))) continue;
    const { session } = read;
    if (kept.id === id || file.kind !== "story") return { session, isOld: false };
    const carried = carryOver(session, file);
    return carried ? { session: carried, isOld: false } : session.menu() && { session, isOld: true };
  }
  return undefined;
}
