// Finds the one program in a student's work. It never picks between two.
import { posix } from "node:path";
import type { Suite } from "../case.ts";
import { CheckError } from "../check-error.ts";
import { LANGUAGES, type Language, sortOut } from "./languages.ts";
import type { Source } from "./sources.ts";

const MOST_NAMED = 6;
const PACKED = /\.(?:zip|rar|7z|tar|t?gz|bz2|xz)$/i;
const DOCUMENT = /\.(?:pdf|docx?|od[tsp]|rtf|pages|xlsx?|pptx?|png|jpe?g|gif|heic|mp4|mov|lnk|url)$/i;
const DATA = /\.(?:md|txt|html?|css|csv|dat|json|xml|ya?ml|in|out|log)$/i;
const PAPERS = /(?:^|\/)(?:readme|licen[cs]e|makefile)[^/]*$/i;

const namesOf = (sources: Source[]): string =>
  sources
    .slice(0, MOST_NAMED)
    .map(({ path }) => path)
    .join(", ") + (sources.length > MOST_NAMED ? " and more" : "");

/** The expected name may lack its extension, and letter case does not matter. */
function hasName({ path }: Source, expected: string): boolean {
  const [found, wanted] = [`/${path}`.toLowerCase(), `/${expected}`.toLowerCase()];
  return (
    found.endsWith(wanted) || found.slice(0, found.length - posix.extname(found).length).endsWith(wanted)
  );
}

function theOne(candidates: Source[], sources: Source[], expected: string | undefined): Source {
  const [first, ...others] = candidates.filter(
    (source, index) => !candidates.slice(0, index).some(({ text }) => text !== "" && text === source.text),
  );
  if (others.length > 0)
    throw new CheckError(
      `${others.length + 1} files could be the program: ${namesOf([first as Source, ...others])}${expected ? `, and none alone is named ${expected}` : "; a suite can name the expected one with program"}`,
    );
  if (first) return first;
  throw new CheckError(
    sources.length > 0 ? `no program was found among ${namesOf(sources)}` : "no file was handed in",
  );
}

function candidatesOf(
  sources: Source[],
  languages: readonly Language[],
  expected: string | undefined,
): Source[] {
  const code = sources.filter(({ path }) => languages.some(({ files }) => files.test(path)));
  const programs = languages.flatMap((language) => sortOut(language, sources).programs);
  const named = (some: Source[]): Source[] =>
    some.filter((source) => expected !== undefined && hasName(source, expected));
  // A lone source file is tried even if it does not look like a program, so that its student sees why it fails.
  return (
    [named(programs), named(code), programs, code.length === 1 ? code : []].find((some) => some.length > 0) ??
    []
  );
}

/** Whether the teacher's commands can have any use for a lone file, whatever its name. */
function couldBeRun({ path, text }: Source, meant: Language[], spoken: string[]): boolean {
  const uses = (tools: RegExp): boolean => spoken.some((word) => tools.test(posix.basename(word)));
  if (PACKED.test(path)) return uses(/^(?:unzip|unrar|tar|7z\w?|gunzip)$/);
  if (DOCUMENT.test(path)) return false;
  if (meant.length === 0 || meant.some(({ files }) => files.test(path))) return true;
  if (/\.(?:jar|class)$/i.test(path)) return uses(/^java$/);
  // A program may have lost its extension, or been saved as text.
  return text !== "" && /^(?:|\.txt|\.pyw)$/i.test(posix.extname(path)) && !PAPERS.test(path);
}

/** The file that `{}` stands for. `spoken` are the words of the teacher's commands, which may tell the language. */
export function fileFor(sources: Source[], expected: string | undefined, spoken: string[]): string {
  const meant = LANGUAGES.filter(({ tools }) => spoken.some((word) => tools.test(posix.basename(word))));
  const rest = sources.filter(
    ({ path }) => ![PACKED, DOCUMENT, DATA, PAPERS].some((kind) => kind.test(path)),
  );
  const lists = [
    sources.length === 1 ? sources.filter((source) => couldBeRun(source, meant, spoken)) : [],
    meant.length > 0
      ? candidatesOf(sources, meant, expected)
      : rest.filter((source) => expected !== undefined && hasName(source, expected)),
    meant.length > 0 ? [] : candidatesOf(sources, LANGUAGES, expected),
    meant.length > 0 ? [] : rest,
  ];
  return theOne(lists.find((some) => some.length > 0) ?? [], sources, expected).path;
}

/** The program, and how to build and run it. */
export function findProgram(
  sources: Source[],
  { program: expected, flags }: Suite,
): { file: string; build?: string[]; run: string[] } {
  const program = theOne(candidatesOf(sources, LANGUAGES, expected), sources, expected);
  const language = LANGUAGES.find(({ files }) => files.test(program.path)) as Language;
  const helpers = sortOut(language, sources).helpers.filter((helper) => helper !== program);
  // A second copy of the work would define everything twice.
  const distinct = helpers.filter(
    ({ text }, index) => helpers.findIndex((other) => other.text === text) === index,
  );
  return { file: program.path, ...language.commands(program, distinct, flags) };
}
