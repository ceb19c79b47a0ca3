export { type Arguments, parseArguments, scanArguments } from "./arguments.ts";
export { attempt, CliError, causeOf, errorCode, ifPossible, UsageError } from "./errors.ts";
export { inLanguage, speakFinnish } from "./language.ts";
export { beforeLeaving, stopBy } from "./leaving.ts";
export { lineReader, type ReadLine } from "./line-reader.ts";
export { lock } from "./lock.ts";
export {
  choiceOption,
  type Given,
  integerOption,
  type Language,
  languageOption,
  notTaken,
  textOption,
} from "./option-values.ts";
export { print, write, writeError } from "./output.ts";
export { identityOf, refuseToOverwrite } from "./overwriting.ts";
export { realTarget, within } from "./paths.ts";
export { readInput, readStored } from "./read-file.ts";
export { complain, runApp, seeHelp } from "./run-app.ts";
export { siblingBundle } from "./sibling.ts";

export { type Colour, isTerminal, noPaint, type Paint, stdoutPaint, terminalWidth } from "./terminal.ts";
export { counted, printable, quote, safeJson, shellWord } from "./text.ts";
export { backUp, replaceFile, writeAtomically } from "./write-file.ts";
export { writeOutput } from "./write-output.ts";
