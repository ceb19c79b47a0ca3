import { FIELDS } from "./datfile.ts";
import { OWN_PREFIX } from "./schema.ts";

export interface Decoded {
  text: string;
  /** What the file is in, if the format does not allow it. */
  wrongEncoding?: "UTF-16" | "UTF-8 with a byte order mark";
}

function utf16ByteOrder([first, second]: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  const isDigit = (byte = 0): boolean => byte >= 0x30 && byte <= 0x39;
  if ((first === 0xff && second === 0xfe) || (isDigit(first) && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && isDigit(second))) return "utf-16be";
  return undefined;
}

function utf8OrLatin1(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    // A bad byte in our own lines is damage to them, and no reason to garble the name.
    const loose = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
    const isSound = (line: string, index: number): boolean =>
      !line.includes("\ufffd") || (index >= FIELDS.length && line.startsWith(OWN_PREFIX));
    return loose.split("\n").every(isSound)
      ? loose
      : Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  }
}

export function decode(bytes: Uint8Array): Decoded {
  const byteOrder = utf16ByteOrder(bytes);
  if (byteOrder) return { text: new TextDecoder(byteOrder).decode(bytes), wrongEncoding: "UTF-16" };
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) {
    return { text: utf8OrLatin1(bytes.subarray(3)), wrongEncoding: "UTF-8 with a byte order mark" };
  }
  return { text: utf8OrLatin1(bytes) };
}

export function bytesOf(input: Uint8Array | string): Uint8Array {
  return typeof input === "string" ? new TextEncoder().encode(input) : input;
}
