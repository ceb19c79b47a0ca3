import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/**
 * The text of a story or an adventure as the parsers read it, sound or not, with every line ending as \n. Bytes are UTF-8,
 * unless a byte order mark says otherwise.
 */
export function decodeText(input: Uint8Array | string): string {
  return (typeof input === "string" ? input.replace(/^\ufeff/, "") : legacyHookDecode(input)).replace(
    /\r\n?/g,
    "\n",
  );
}
