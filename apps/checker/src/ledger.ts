// What grading has written, so that grading again can tell its own files from those that the teacher has edited.
import { createHash } from "node:crypto";
import { appendFileSync, readdirSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { attempt, backUp, ifPossible, readStored, realTarget, writeAtomically } from "@pelikone/cli-kit";

export const LEDGER_NAME = ".pelikone-written";
const MAX_BYTES = 2 ** 30;

const digestOf = (data: Uint8Array | string): string => createHash("sha256").update(data).digest("hex");

export class Ledger {
  /** A sentence for each edited file that was set aside. */
  readonly setAside: string[] = [];
  private readonly folder: string;
  private readonly earlier: Set<string>;
  private readonly written = new Set<string>();

  /** It lies in the folder of feedback. */
  constructor(folder: string) {
    this.folder = folder;
    this.earlier = new Set(readStored(join(folder, LEDGER_NAME), MAX_BYTES)?.toString().split("\n"));
  }

  /** Whether an earlier run wrote a file here, edited since or not. */
  knows(path: string): boolean {
    const name = ifPossible(() => this.nameOf(path));
    return [...this.earlier].some((line) => line.endsWith(` ${name}`));
  }

  knowsInside(folder: string): boolean {
    const start = ifPossible(() => this.nameOf(folder).slice(0, -1));
    return [...this.earlier].some((line) => line.includes(` ${start}/`));
  }

  write(path: string, data: Uint8Array | string): void {
    const name = attempt(`write ${path}`, () => this.nameOf(path));
    const [old, line] = [readStored(path, MAX_BYTES), `${digestOf(data)} ${name}`];
    const oldLine = old?.length ? `${digestOf(old)} ${name}` : line;
    if (oldLine !== line && !this.earlier.has(oldLine))
      this.setAside.push(`${path} is not as this command left it, so it is kept as ${backUp(path, old)}`);
    // The note goes first, so that a run cut short between the two takes nothing of its own for an edit.
    if (!this.earlier.has(line))
      attempt(`write in ${this.folder}`, () => appendFileSync(join(this.folder, LEDGER_NAME), `${line}\n`));
    writeAtomically(path, data);
    this.written.add(name);
  }

  /** Removes a file that an earlier run wrote, unless it has been edited. */
  withdraw(path: string): void {
    const old = readStored(path, MAX_BYTES);
    if (old && this.earlier.has(`${digestOf(old)} ${this.nameOf(path)}`))
      attempt(`remove ${path}`, () => rmSync(path));
  }

  /** Feedback in the folder that this run has not written. */
  leftOver(): string[] {
    return readdirSync(this.folder).filter(
      (name) => name.endsWith(".txt") && !this.written.has(this.nameOf(join(this.folder, name))),
    );
  }

  private nameOf(path: string): string {
    return JSON.stringify(relative(realTarget(join(this.folder, "x")), realTarget(path)));
  }
}
