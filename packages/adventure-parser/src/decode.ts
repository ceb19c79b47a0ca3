/** What Windows-1252 has at 0x80-0x9f. Some Node versions decode it as Latin-1, so the table is here. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const SNIFFED_BYTES = 400;

export interface Decoded {
  text: string;
  /** Finishes the decoding of one line of `text`. */
  finishLine: (line: string) => string;
}

function utf16ByteOrder(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no mark, the digits and colons leave a zero in every other byte.
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const zerosAt = (parity: number): number =>
    start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zerosAt(1) > start.length / 8) return "utf-16le";
  return zerosAt(0) > start.length / 8 ? "utf-16be" : undefined;
}

function utf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Line by line, because a file edited on two machines can hold both. */
function utf8OrWindows1252(line: string): string {
  if (!/[\x80-\xff]/.test(line)) return line;
  return (
    utf8(Uint8Array.from(line, (byte) => byte.charCodeAt(0))) ??
    line.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80))
  );
}

function oneCharacterPerByte(bytes: Uint8Array): string {
  const parts: string[] = [];
  for (let at = 0; at < bytes.length; at += 8192)
    parts.push(String.fromCharCode(...bytes.subarray(at, at + 8192)));
  return parts.join("").replace(/^\xef\xbb\xbf/, "");
}

export function decode(input: Uint8Array | string): Decoded {
  const finishLine = (line: string): string => line;
  if (typeof input === "string") return { text: input.replace(/^\ufeff/, ""), finishLine };
  const byteOrder = utf16ByteOrder(input);
  const text = byteOrder ? new TextDecoder(byteOrder).decode(input) : utf8(input);
  return text === undefined
    ? { text: oneCharacterPerByte(input), finishLine: utf8OrWindows1252 }
    : { text, finishLine };
}
