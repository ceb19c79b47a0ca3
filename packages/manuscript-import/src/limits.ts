const MIB = 2 ** 20;

export const MAX_MANUSCRIPT_BYTES: number = 64 * MIB;
/** Of a text, Markdown or Twee file. */
export const MAX_TEXT_BYTES: number = 8 * MIB;
/** What a .docx may unpack to: in all, and in XML, which takes some thirty times its size in memory. */
export const MAX_UNPACKED_BYTES: number = 128 * MIB;
export const MAX_XML_BYTES: number = 32 * MIB;
export const MAX_PARTS = 5000;

/** Why a file cannot be imported, in words for its author. */
export class Refusal extends Error {}

export function refuseOver(size: number, limit: number, what: string): void {
  if (size > limit) throw new Refusal(`${what} more than the limit of ${limit / MIB} MiB`);
}
