import { homedir, tmpdir } from "node:os";
import { basename } from "node:path";
import { CliError, causeOf, ifPossible, readStored, replaceFile, shellWord, within } from "@pelikone/cli-kit";
import { MAX_SAVE_BYTES, resumeSession, type Session } from "@pelikone/opigs-game";
import { orFail } from "./inputs.ts";
import { notice } from "./terminal/progress.ts";
import { WORDS } from "./words.ts";

const MOST_NUMBERED = 10_000;

export const resumeCommand = (path: string): string =>
  `opigs resume ${shellWord(path.startsWith("-") ? `./${path}` : path)}`;

/** A path as people type or paste it: a terminal adds quotes to a dropped file, and no shell has expanded its ~. */
export function typedPath(answer: string): string {
  return answer.replace(/^(["'])(.+)\1$/, "$2").replace(/^~(?=$|[/\\])/, () => homedir());
}

/** Saves one game, and remembers where. It replaces no file but an earlier save of the same game. */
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

  assertOurs(path: string): void {
    if (this.holding(path) === "another file")
      throw new CliError(`will not replace ${path}: it is not a save of this game`);
  }

  /** Gives the line that says how to go on. */
  save(wanted: string = this.path ?? this.freeName("")): string {
    const { text } = orFail(this.session.save(), `cannot write ${wanted}`);
    let path = wanted;
    while (!replaceFile(path, text, () => this.holding(path) === "nothing to lose")) {
      this.assertOurs(path);
      if (this.holding(path) === "other progress")
        path = this.freeName(path.slice(0, -basename(path).length));
    }
    if (path !== wanted)
      notice(
        `${wanted} has since been played further or another way, so it is kept, and this game goes to ${path}`,
      );
    this.path = path;
    return WORDS[this.session.language].saved(resumeCommand(path));
  }

  /** For leaving, when nobody can be asked for another place. */
  saveAnywhere(): string {
    for (const folder of this.session.fitsSave() ? [...(this.path ? [undefined] : []), "", homedir()] : []) {
      try {
        return this.save(folder === undefined ? this.path : this.freeName(folder));
      } catch (error) {
        notice(causeOf(error));
      }
    }
    return this.save(this.freeName(tmpdir()));
  }

  private holding(path: string): "nothing to lose" | "other progress" | "another file" {
    const found = ifPossible(() => ({ bytes: readStored(path, MAX_SAVE_BYTES) }));
    if (found && !found.bytes) return "nothing to lose";
    const stored = found?.bytes && resumeSession(found.bytes);
    if (!stored?.ok || stored.session.id !== this.session.id) return "another file";
    return this.session.continues(stored.session) ? "nothing to lose" : "other progress";
  }

  private freeName(folder: string): string {
    for (let number = 1; number <= MOST_NUMBERED; number++) {
      const path = within(folder, `${this.stem}${number > 1 ? `-${number}` : ""}.save.json`);
      if (this.holding(path) === "nothing to lose") return path;
    }
    throw new CliError(`there is no free name for a save in ${folder || "this folder"}`);
  }
}
