import { decodeText } from "@pelikone/adventure-parser";
import { startGame } from "@pelikone/combat-engine";
import { calledScenes } from "@pelikone/story-model";
import { ADVENTURES } from "./adventure/rulebook.ts";
import type { GameFile } from "./game-file.ts";
import { type Failure, failure, parseJson } from "./json.ts";
import type { AnyGame, Rulebook } from "./rulebook.ts";
import { MAX_SAVE_BYTES, readSnapshot } from "./save.ts";
import { GameSession, newSession } from "./session.ts";
import type { Session, Start } from "./session-types.ts";
import { STORIES } from "./story/rulebook.ts";
import { newGameOf } from "./story/start.ts";

/** A new game. The same file, seed and answers always give the same game. A bad `start` throws. */
export function startSession(file: GameFile, start: Start): Session {
  const { scene = 0 } = start;
  if (file.kind === "adventure") {
    if (scene !== 0) throw new RangeError("an adventure has no scenes");
    return newSession(
      ADVENTURES,
      start,
      { adventure: file.adventure },
      startGame(file.adventure, file.settings),
    );
  }
  if (calledScenes(file.story).has(scene)) throw new RangeError("that scene can be played only in a call");
  const content = { version: STORIES.version, story: decodeText(file.source) };
  return newSession(STORIES, start, content, newGameOf(file, scene));
}

function resumed<State extends AnyGame, Event extends { type: string }>(
  book: Rulebook<State, Event>,
  save: Record<string, unknown>,
): { ok: true; session: Session } | Failure {
  const read = readSnapshot(book, save);
  return read.ok ? { ok: true, session: new GameSession(book, read.snapshot) } : read;
}

/** Opens a save of either kind. */
export function resumeSession(input: Uint8Array | string): { ok: true; session: Session } | Failure {
  if (input.length > MAX_SAVE_BYTES)
    return failure("too-large", "it is larger than the limit of a save, 256 MiB");
  const parsed = parseJson(input);
  if (!parsed.ok) return parsed;
  const save = Object(parsed.value) as Record<string, unknown>;
  if (save.format === ADVENTURES.format) return resumed(ADVENTURES, save);
  if (save.format === STORIES.format) return resumed(STORIES, save);
  return failure("not-a-save", `its "format" is neither "${ADVENTURES.format}" nor "${STORIES.format}"`);
}
