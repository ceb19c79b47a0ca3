export { type Arguments, parseArguments, scanArguments } from "./arguments.ts";
export { attempt, CliError, causeOf, errorCode, UsageError } from "./errors.ts";
export { lineReader, type ReadLine } from "./line-reader.ts";
export {
  choiceOption,
  type Given,
  integerOption,
  type Language,
  languageOption,
  textOption,
} from "./option-values.ts";
export { print, write, writeError } from "./output.ts";
export { readInput, readStored } from "./read-file.ts";
export { complain, runApp } from "./run-app.ts";
export { onStopSignal } from "./signals.ts";
export { type Colour, isTerminal, noPaint, type Paint, stdoutPaint } from "./terminal.ts";
export { counted, printable, quote, safeJson, shellWord } from "./text.ts";
export { backUp, realTarget, writeAtomically } from "./write-file.ts";
