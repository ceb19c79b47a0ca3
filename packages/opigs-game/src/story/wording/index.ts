import { ENGLISH } from "./english.ts";
import { FINNISH } from "./finnish.ts";
import type { Wording } from "./wording.ts";

/** A story in any language but Finnish has the game's own words in English. */
export const wordingOf = ({ language = "en" }: { language?: string | undefined }): Wording =>
  /^fi(?:-|$)/.test(language) ? FINNISH : ENGLISH;
