// An exported page keeps its reader's game under its address, whatever edition is published there.
import { carryOver, type GameFile, resumeSession, type Session } from "@pelikone/opigs-game";
import type { Stored } from "../storage.ts";
import { isOf } from "./saves.ts";

export function hashOf(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 0x9e3779b1) + text.charCodeAt(at)) | 0;
  return `${text.length}-${hash >>> 0}`;
}

/** A page that is written into a frame has no address of its own, so its text stands for one. */
export const addressOf = (
  { protocol, pathname }: Pick<URL, "protocol" | "pathname">,
  text: string,
): string =>
  /^(?:about|blob|data):/.test(protocol)
    ? hashOf(text)
    : pathname.replace(/(?<=\/)index\.html?$|\.html?$/i, "");

const sessionIn = ({ text }: Stored): Session | undefined => {
  const read = resumeSession(text);
  return read.ok ? read.session : undefined;
};

/** The first pages stored a game under the hash of its text, with no address. Such a game is known by that, or by its title and scenes. */
function unaddressed(stored: Stored[], text: string, file: GameFile): Stored | undefined {
  const isEdition = (kept: Stored): boolean => {
    const session = /^\d+-\d+$/.test(kept.id) && kept.name === file.title ? sessionIn(kept) : undefined;
    return session !== undefined && isOf(session, file);
  };
  const hash = hashOf(text);
  return stored.find(({ id }) => id === hash) ?? stored.find(isEdition);
}

/**
 * The game to go on with, of those that are stored with the latest first. One of an earlier edition is carried over if that
 * is safe. If not, it `isOld`, unless it is over or has not begun.
 */
export function gameToResume(
  stored: Stored[],
  address: string,
  text: string,
  file: GameFile,
): { session: Session; isOld: boolean } | undefined {
  const kept = stored.find(({ id }) => id === address) ?? unaddressed(stored, text, file);
  const session = kept && sessionIn(kept);
  if (!session) return undefined;
  const isSame = file.kind === "story" ? JSON.parse(kept.text).story === text : isOf(session, file);
  const carried = isSame ? session : file.kind === "story" ? carryOver(session, file) : undefined;
  if (carried) return { session: carried, isOld: false };
  return session.menu() && session.hasBegun() ? { session, isOld: true } : undefined;
}
