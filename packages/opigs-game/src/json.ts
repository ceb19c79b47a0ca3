import { decodeText } from "@pelikone/adventure-parser";
import { visit } from "jsonc-parser";

/** What is wrong with a save or with settings. A syntax error has its place, counted from 1. */
export interface DataProblem {
  code:
    | "not-json"
    | "not-a-save"
    | "newer-format"
    | "damaged"
    | "too-large"
    | "bad-rules"
    | "bad-hero"
    | "bad-stat"
    | "bad-scene"
    | "bad-request";
  message: string;
  line?: number;
  column?: number;
}

export type Failure = { ok: false; errors: DataProblem[] };

export function failure(code: DataProblem["code"], message: string): Failure {
  return { ok: false, errors: [{ code, message }] };
}

/** A stored game may hold the replacement character itself, and then its bytes have it too. */
const firstMisread = (bytes: Uint8Array, text: string): number =>
  text.search(
    text.includes("\ufffd") && bytes.some((byte, at) => byte === 0xef && bytes[at + 2] === 0xbd)
      ? /\0/
      : /[\ufffd\0]/,
  );

function syntaxError(text: string): DataProblem {
  let first: DataProblem | undefined;
  const onError = (_code: number, offset: number, length: number, line: number, column: number): never => {
    const token = JSON.stringify(text.slice(offset, offset + Math.min(length, 20)));
    const cause =
      offset + length >= text.length && !/[}\]]\s*$/.test(text.slice(-9))
        ? "it ends too soon"
        : `unexpected ${token}`;
    first = { code: "not-json", message: `this is not JSON: ${cause}`, line: line + 1, column: column + 1 };
    throw new SyntaxError();
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // The first error ends the search, and so does nesting too deep to follow.
  }
  return first ?? { code: "not-json", message: "this is not JSON" };
}

/** Bytes are UTF-8, unless a byte order mark says otherwise. */
export function parseJson(input: Uint8Array | string): { ok: true; value: unknown } | Failure {
  const text = decodeText(input);
  const misread = typeof input === "string" ? -1 : firstMisread(input, text);
  if (misread >= 0) {
    const lines = text.slice(0, misread).split("\n");
    const message = "this is not UTF-8 text; save it again, with the encoding UTF-8";
    return {
      ok: false,
      errors: [{ code: "not-json", message, line: lines.length, column: `${lines.at(-1)}`.length + 1 }],
    };
  }
  try {
    return { ok: true, value: JSON.parse(text) };
  } catch {
    return { ok: false, errors: [syntaxError(text)] };
  }
}
