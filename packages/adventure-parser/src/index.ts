export {
  type Adventure,
  type Challenge,
  type Character,
  type Encounter,
  MAX_ADVENTURE_BYTES,
} from "./adventure.ts";
export { checkAdventure, type ValueProblem } from "./check-adventure.ts";
export { decodeText } from "./decode.ts";
export type { Diagnostic, Place } from "./diagnostic.ts";
export type { FieldName } from "./fields.ts";
export { formatAdventure } from "./format-adventure.ts";
export { type ParsedAdventure, parseAdventure } from "./parse-adventure.ts";
