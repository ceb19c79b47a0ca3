import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { utf16fromString } from "@exodus/bytes/utf16.js";
import type { Lever } from "../levers/lever.ts";

/** Text as bytes again, in the encoding and with the mark that `like` has. */
function encoded(text: string, like: Uint8Array): Uint8Array {
  const marked = getBOMEncoding(like);
  if (!marked || marked === "utf-8") return new TextEncoder().encode(marked ? `\ufeff${text}` : text);
  return marked === "utf-16le"
    ? utf16fromString(`\ufeff${text}`, "uint8-le")
    : utf16fromString(`\ufeff${text}`, "uint8-be");
}

/** The file with the levers' values in place of their digits. Every other byte stays. */
export function rewritten(source: Uint8Array | string, levers: Lever[]): Uint8Array | string {
  const lines = (typeof source === "string" ? source : legacyHookDecode(source)).split(/(?<=\n|\r(?!\n))/);
  for (const { place, value } of levers) {
    let runsBefore =
      [...place.lineText]
        .slice(0, place.column - 1)
        .join("")
        .match(/\d+/g)?.length ?? 0;
    lines[place.line - 1] = (lines[place.line - 1] as string).replace(/\d+/g, (digits) =>
      runsBefore-- === 0 ? String(value) : digits,
    );
  }
  return typeof source === "string" ? lines.join("") : encoded(lines.join(""), source);
}
