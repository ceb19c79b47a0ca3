import { homedir, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { CliError, causeOf, readInput, readStored, writeAtomically } from "@pelikone/cli-kit";
import type { Session } from "../play/session.ts";
import { formatSave, MAX_SAVE_BYTES, parseSave } from "./codec.ts";

const MOST_NUMBERED = 10_000;

export function loadSave(path: string): Session {
  return parseSave(readInput(path, MAX_SAVE_BYTES), path);
}

/** Saves one game, and remembers where. It replaces no file but a save of the same game. */
export class SaveFile {
  private readonly session: Session;
  private readonly stem: string;
  private path: string | undefined;

  /** `source` is the file that the game came from; without a `path`, saves are named after it. */
  constructor(session: Session, source: string, path: string | undefined) {
    this.session = session;
    this.stem = basename(source)
      .replace(/(\.save)?\.\w+$/, "")
      .replace(/^[-.]*$|^-/, "opigs")
      .slice(0, 50);
    this.path = path;
  }

  assertFree(path: string): void {
    if (!this.isFree(path)) throw new CliError(`will not replace ${path}: it is not a save of this game`);
  }

  async save(path: string = this.path ?? this.freeName("")): Promise<string> {
    this.assertFree(path);
    const bytes = Buffer.from(formatSave(this.session));
    if (bytes.length > MAX_SAVE_BYTES)
      throw new CliError(`cannot write ${path}: the game has outgrown the limit of a save`);
    await writeAtomically(path, bytes);
    this.path = path;
    return path;
  }

  /** For leaving, when nobody can be asked for another place. */
  async saveAnywhere(tell: (message: string) => void): Promise<string> {
    for (const path of this.likelyPaths()) {
      try {
        return await this.save(path);
      } catch (error) {
        tell(causeOf(error));
      }
    }
    return this.save(this.freeName(tmpdir()));
  }

  private *likelyPaths(): Generator<string> {
    if (this.path !== undefined) yield this.path;
    yield this.freeName("");
    yield this.freeName(homedir());
  }

  private isFree(path: string): boolean {
    try {
      const bytes = readStored(path, MAX_SAVE_BYTES);
      return bytes === undefined || parseSave(bytes, path).id === this.session.id;
    } catch {
      return false;
    }
  }

  private freeName(folder: string): string {
    for (let number = 1; ; number++) {
      const path = join(folder, `${this.stem}${number > 1 ? `-${number}` : ""}.save.json`);
      if (number === MOST_NUMBERED || this.isFree(path)) return path;
    }
  }
}
