export { importManuscript, MAX_MANUSCRIPT_BYTES } from "@pelikone/manuscript-import";
