export { type Imported, type ImportOptions, importManuscript } from "./import-manuscript.ts";
export { MAX_MANUSCRIPT_BYTES } from "./limits.ts";
export type { Finding } from "./story-draft.ts";
