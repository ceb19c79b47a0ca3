// A relative path in the teacher's commands means a file of the student's work. Where the work has none, it may be the
// teacher's own, such as a driver or a virtual environment.
import { existsSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { ifPossible, shellWord } from "@pelikone/cli-kit";
import { CheckError } from "../check-error.ts";
import { holds } from "../confinement/confinement.ts";
import { isCode } from "./commands.ts";

/** A word of a shell command, bare or in quotes, after the option that it may be joined to. */
const WORD = /(?<=^|[\s;&|<(])(-[IL]|--?[\w-]+=|)("[^"$`]+"|'[^']+'|[^\s;&|<>()"'$`*?{}]+)(?=$|[\s;&|>)])/g;
const OUTPUT = /(?:-[od]|>)\s*(\S+)/g;
const TOOL = /(?:^|\/)bin\/(?:python[\d.]*|pypy\d*|node|javac?|gcc|g\+\+|clang(?:\+\+)?|ruby)$/;

const bare = (word: string): string => word.replace(/^(["'])(.*)\1$/s, "$2");

export class TeachersPaths {
  /** What programs must be able to read for them. */
  readonly readable: string[];
  /** Both commands, as one text. */
  readonly spoken: string;
  private readonly paths: string[];
  private readonly words: string[];
  private readonly command: readonly string[];
  private readonly script: string;

  constructor(command: readonly string[], script: string, secret: readonly string[]) {
    this.command = command;
    this.script = script;
    this.spoken = [...command, script].join(" ");
    this.words = [...command, ...Array.from(script.matchAll(WORD), ([, , word = ""]) => bare(word))];
    const built = Array.from(script.matchAll(OUTPUT), ([, path = ""]) => resolve(bare(path)));
    // What is run after a build is the student's, whatever the teacher has built here.
    if (script && !TOOL.test(command[0] ?? "")) built.push(resolve(command[0] ?? ""));
    this.paths = this.words.filter(
      (word) =>
        !/^(?:[/-]|\.\/?$|$)/.test(word) &&
        /[./]/.test(word) &&
        existsSync(word) &&
        !built.includes(resolve(word)),
    );
    const hidden = this.paths.find(
      (path) => isCode(path) && secret.some((each) => holds(resolve(each), resolve(path))),
    );
    if (hidden)
      throw new CheckError(
        `${hidden} lies among the tests or the class, which no program may read; move it out of there`,
      );
    this.readable = this.paths.flatMap((path) => {
      const headers =
        ifPossible(() => readdirSync(dirname(path)).filter((name) => /\.h(?:pp)?$/.test(name))) ?? [];
      return [path, ...headers.map((name) => join(dirname(path), name))].map((each) => resolve(each));
    });
  }

  /** The commands for the work in this folder. No file of the teacher's ever stands for a student's whole program. */
  forWork(folder: string): { command: string[]; script: string; taken: string[] } {
    const isStudents = (word: string): boolean =>
      holds(folder, join(folder, word)) && existsSync(join(folder, word));
    const hasProgram =
      /\{\}|\*/.test(this.spoken) || this.words.some((word) => isCode(word) && isStudents(word));
    const taken = this.paths.filter((path) => TOOL.test(path) || (hasProgram && !isStudents(path)));
    return {
      command: this.command.map((word) => (taken.includes(word) ? resolve(word) : word)),
      script: this.script.replace(WORD, (whole, option: string, word: string) =>
        taken.includes(bare(word)) ? option + shellWord(resolve(bare(word))) : whole,
      ),
      taken: taken.filter((path) => !TOOL.test(path)),
    };
  }
}
