import {
  getBOMEncoding,
  isomorphicDecode,
  isomorphicEncode,
  legacyHookDecode,
} from "@exodus/bytes/encoding-lite.js";

const SNIFFED_BYTES = 400;

export interface Decoded {
  text: string;
  /** Finishes the decoding of one line of `text`. */
  finishLine: (line: string) => string;
}

/** With no mark, the digits and colons of UTF-16 leave a zero in every other byte. */
function unmarkedEncoding(bytes: Uint8Array): string {
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const zerosAt = (parity: number): number =>
    start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zerosAt(1) > start.length / 8) return "utf-16le";
  return zerosAt(0) > start.length / 8 ? "utf-16be" : "utf-8";
}

/** Line by line, because a file edited on two machines can hold both. */
function utf8OrWindows1252(line: string): string {
  const bytes = isomorphicEncode(line);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, "windows-1252");
  }
}

/** The text of a story or an adventure as the parsers read it, sound or not, with every line ending as \n. */
export function decodeText(input: Uint8Array | string): string {
  const { text, finishLine } = decode(input);
  return text
    .split(/\r\n?|\n/)
    .map(finishLine)
    .join("\n");
}

export function decode(input: Uint8Array | string): Decoded {
  const finishLine = (line: string): string => line;
  if (typeof input === "string") return { text: input.replace(/^\ufeff/, ""), finishLine };
  const marked = getBOMEncoding(input);
  const encoding = marked ?? unmarkedEncoding(input);
  const text = legacyHookDecode(input, encoding);
  if (encoding !== "utf-8" || !text.includes("\ufffd")) return { text, finishLine };
  return { text: isomorphicDecode(input.subarray(marked ? 3 : 0)), finishLine: utf8OrWindows1252 };
}
