// How to tell a program from its helpers in each language, and how to build and run it.
import { posix } from "node:path";
import type { Suite } from "../case.ts";
import type { Source } from "./sources.ts";

export interface Language {
  readonly files: RegExp;
  /** The commands by which a teacher would name it. */
  readonly tools: RegExp;
  isProgram(source: Source, others: Source[]): boolean;
  /** `helpers` are the other files of the language that are no programs. */
  commands(program: Source, helpers: Source[], flags: Suite["flags"]): { build?: string[]; run: string[] };
}

const wordsOf = (flags: string | string[] = []): string[] =>
  Array.isArray(flags) ? flags : (flags.match(/\S+/g) ?? []);
const stemOf = ({ path }: Source): string => posix.basename(path, posix.extname(path));
const literal = (text: string): string =>
  text.replace(/[^\w]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
/** In C and Java: a text block, a string, a character or a comment. */
const TEXT_OR_COMMENT =
  /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n])'|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const withoutComments = ({ text }: Source): string =>
  text.replace(TEXT_OR_COMMENT, (part) => (part.startsWith("/") ? " " : '""'));
/** A leading dash would make an option of it. */
const argumentOf = ({ path }: Source): string => (/^[-@]/.test(path) ? `./${path}` : path);
const isTest = ({ path }: Source): boolean =>
  /(?:^|\/)(?:tests?\/|test_|conftest\.py|setup\.py|__init__\.py)|[_.](?:test|spec|config)\.\w+$|Tests?\.java$/.test(
    path,
  );

function isUsedBy(others: Source[], usage: string): boolean {
  const pattern = new RegExp(usage, "m");
  return others.some((other) => !isTest(other) && pattern.test(other.text));
}

/** A line at the margin that is no definition, import, comment or constant. */
const PYTHON_STATEMENT =
  /^(?!(?:def|class|import|from|async)\b|[\s#@)\]}"']|\w+\s*(?::[^=\n]*)?=\s*[^(\n]*$)\S/m;

const python: Language = {
  files: /\.py$/i,
  tools: /^(?:python|pypy)/,
  isProgram: (source, others) =>
    PYTHON_STATEMENT.test(source.text.replace(/("""|''')[\s\S]*?\1/g, '""')) &&
    !isUsedBy(others, String.raw`^[ \t]*(?:from|import)\b[^#\n]*[ .,(]${literal(stemOf(source))}\b`),
  commands: (program) => ({ run: ["python3", argumentOf(program)] }),
};

const javascript: Language = {
  files: /\.[cm]?js$/i,
  tools: /^(?:node|deno|bun)/,
  isProgram: (source, others) =>
    !isUsedBy(others, String.raw`["']\.{1,2}/(?:[^"'\n]*/)?${literal(stemOf(source))}(?:\.[cm]?js)?["']`),
  commands: (program) => ({ run: ["node", argumentOf(program)] }),
};

export const c: Language = {
  files: /\.(?:c|cc|cpp|cxx|c\+\+)$/i,
  tools: /^(?:gcc|g\+\+|cc|c\+\+|clang|tcc)/,
  isProgram: (source) => /\bmain\s*\([^()]*\)\s*(?:try\s*)?\{/.test(withoutComments(source)),
  commands(program, helpers, flags) {
    const isIncluded = ({ path }: Source): boolean =>
      isUsedBy(
        [program, ...helpers],
        String.raw`#\s*include\s*"(?:[^"\n]*/)?${literal(posix.basename(path))}"`,
      );
    const sources = [program, ...helpers.filter((helper) => !isIncluded(helper))];
    const compiler = sources.every(({ path }) => path.endsWith(".c")) ? "gcc" : "g++";
    const folders = new Set([".", "include", ...sources.map(({ path }) => posix.dirname(path))]);
    return {
      build: [
        compiler,
        "-o",
        "prog",
        ...sources.map(argumentOf),
        ...Array.from(folders, (folder) => `-I${folder}`),
        ...wordsOf(compiler === "gcc" ? flags?.c : flags?.cpp),
        "-lm",
      ],
      run: ["./prog"],
    };
  },
};

const java: Language = {
  files: /\.java$/i,
  tools: /^java/,
  isProgram: (source) => /\bvoid\s+main\s*\(/.test(withoutComments(source)),
  commands(program, helpers, flags) {
    const code = withoutComments(program);
    const [before = ""] = code.split(/\bvoid\s+main\s*\(/);
    const classes = Array.from(
      before.matchAll(/\b(?:class|enum|record|interface)\s+([\p{L}\p{N}_$]+)|[{}]/gu),
    );
    let depth = 0;
    let name = stemOf(program);
    for (const [part, declared] of classes) {
      if (declared && depth === 0) name = declared;
      depth += Number(part === "{") - Number(part === "}");
    }
    const [, inPackage] = /^\s*package\s+([^\s;]+)\s*;/m.exec(code) ?? [];
    const sources = [program, ...helpers.filter(({ path }) => !path.endsWith("module-info.java"))];
    const encoding = sources.some(({ text }) => text.includes("\ufffd")) ? "ISO-8859-1" : "UTF-8";
    return {
      build: [
        "javac",
        "-encoding",
        encoding,
        "-d",
        ".classes",
        ...wordsOf(flags?.java),
        ...sources.map(argumentOf),
      ],
      run: ["java", "-cp", ".classes", inPackage ? `${inPackage}.${name}` : name],
    };
  },
};

export const LANGUAGES: readonly Language[] = [python, c, java, javascript];

/** The files of a language: those that could be the program, and those that serve one. Tests are neither, if there is anything else. */
export function sortOut(language: Language, sources: Source[]): { programs: Source[]; helpers: Source[] } {
  const all = sources.filter(({ path }) => language.files.test(path));
  const own = all.every(isTest) ? all : all.filter((source) => !isTest(source));
  const programs = own.filter((source) =>
    language.isProgram(
      source,
      own.filter((other) => other !== source),
    ),
  );
  return { programs, helpers: own.filter((source) => !programs.includes(source)) };
}
