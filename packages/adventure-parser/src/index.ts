export type { Adventure, Challenge, Character, Encounter } from "./adventure/adventure.ts";
export { checkAdventure, type ValueProblem } from "./adventure/check-adventure.ts";
export type { FieldName } from "./adventure/fields.ts";
export { formatAdventure } from "./adventure/format-adventure.ts";
export { type ParsedAdventure, parseAdventure } from "./adventure/parse-adventure.ts";
export { decodeText } from "./text/decode.ts";
export type { Diagnostic, Place } from "./text/diagnostic.ts";
export { MAX_ADVENTURE_BYTES } from "./text/limits.ts";
