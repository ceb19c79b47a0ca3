import {
  getBOMEncoding,
  isomorphicDecode,
  isomorphicEncode,
  legacyHookDecode,
} from "@exodus/bytes/encoding-lite.js";

export interface Decoded {
  text: string;
  /** What the file is in, if the format does not allow it. */
  wrongEncoding?: "UTF-16" | "UTF-8 with a byte order mark";
  /** For each line that is not ASCII: whether it was ISO-8859-1, each time that it occurs. */
  wasLatin1: Map<string, boolean[]>;
}

/** With no mark, UTF-16 shows by the zero beside the year's first digit. */
function unmarkedEncoding([first, second]: Uint8Array): string | undefined {
  const isDigit = (byte = 0): boolean => byte >= 0x30 && byte <= 0x39;
  if (isDigit(first) && second === 0) return "utf-16le";
  return first === 0 && isDigit(second) ? "utf-16be" : undefined;
}

function asUtf8(latin1: string): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(isomorphicEncode(latin1));
  } catch {
    return undefined;
  }
}

/** Line by line, since programs that share the file need not share an encoding. */
function utf8OrLatin1(bytes: Uint8Array): Decoded {
  const wasLatin1: Decoded["wasLatin1"] = new Map();
  const text = isomorphicDecode(bytes).replace(/[^\r\n]+/g, (latin1) => {
    if (!/[\x80-\xff]/.test(latin1)) return latin1;
    const line = asUtf8(latin1) ?? latin1;
    const occurrences = wasLatin1.get(line) ?? [];
    occurrences.push(line === latin1);
    wasLatin1.set(line, occurrences);
    return line;
  });
  return { text, wasLatin1 };
}

export function decode(bytes: Uint8Array): Decoded {
  const encoding = getBOMEncoding(bytes) ?? unmarkedEncoding(bytes);
  if (!encoding) return utf8OrLatin1(bytes);
  if (encoding === "utf-8")
    return { ...utf8OrLatin1(bytes.subarray(3)), wrongEncoding: "UTF-8 with a byte order mark" };
  return { text: legacyHookDecode(bytes, encoding), wrongEncoding: "UTF-16", wasLatin1: new Map() };
}

export function bytesOf(input: Uint8Array | string): Uint8Array {
  return typeof input === "string" ? new TextEncoder().encode(input) : input;
}

/** The lines in UTF-8, but in ISO-8859-1 those that ask for it and would read back so. */
export function encodeLines(lines: string[], inLatin1: (index: number) => boolean): Uint8Array {
  const encoded = lines.map((line, index) =>
    inLatin1(index) && !/[\u0100-\uffff]/.test(line) && asUtf8(line) === undefined
      ? line
      : isomorphicDecode(bytesOf(line)),
  );
  return isomorphicEncode(`${encoded.join("\n")}\n`);
}
