import { decodeText } from "@pelikone/adventure-parser";
import { nameKey } from "@pelikone/adventure-parser/story";
import { startGame } from "@pelikone/combat-engine";
import { startStory } from "@pelikone/combat-engine/story";
import { SeedRandom } from "@pelikone/seeded-rng";
import { ADVENTURES } from "./adventure/rulebook.ts";
import type { GameFile, StoryFile } from "./game-file.ts";
import { type Failure, failure, parseJson } from "./json.ts";
import type { AnyGame, Rulebook } from "./rulebook.ts";
import { MAX_ID_LENGTH, MAX_SAVE_BYTES, readSnapshot, SEED } from "./save.ts";
import { GameSession } from "./session.ts";
import type { Session } from "./session-types.ts";
import { STORIES } from "./story/rulebook.ts";

/** How a game starts. */
export interface Start {
  /** Any text that no other game has, such as a UUID. */
  id: string;
  /** A whole number of up to 100 digits. */
  seed: bigint | number;
  /** For a story: the index of the scene to start from. */
  scene?: number | undefined;
}

/** The index of the scene that has this name, in any letter case and spacing. */
export function findScene({ story }: StoryFile, name: string): number | undefined {
  const keys = [
    (text: string): string => text.replace(/\s+/g, " ").toLowerCase(),
    nameKey,
    (text: string): string => nameKey(text).replaceAll(" ", ""),
  ];
  return keys
    .map((keyOf) => story.scenes.findIndex((scene) => keyOf(scene.name) === keyOf(name.trim())))
    .find((index) => index >= 0);
}

/** A new game. The same file, seed and answers always give the same game. A bad `start` throws. */
export function startSession(file: GameFile, { id, seed: given, scene = 0 }: Start): Session {
  if (!SEED.test(String(given))) throw new RangeError("a seed is a whole number of up to 100 digits");
  if (typeof id !== "string" || id.length > MAX_ID_LENGTH)
    throw new RangeError(`an id is text of up to ${MAX_ID_LENGTH} characters`);
  const seed = BigInt(given);
  const fresh = { id, seed, dice: new SeedRandom(seed), log: [], shown: 0, hints: false };
  if (file.kind === "adventure") {
    if (scene !== 0) throw new RangeError("an adventure has no scenes");
    return new GameSession(ADVENTURES, {
      ...fresh,
      content: { adventure: file.adventure },
      game: startGame(file.adventure, file.settings),
    });
  }
  const session = new GameSession(STORIES, {
    ...fresh,
    content: { version: file.format ?? 1, story: decodeText(file.source) },
    game: startStory(file.story, file.settings, scene),
  });
  if (file.story.heroes.length === 1) session.play({ type: "hero", index: 0 });
  return session;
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
