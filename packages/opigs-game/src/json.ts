import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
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

/** JSON starts with ASCII, so UTF-16 without a mark has a zero in one of its first two bytes. */
function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, bytes[0] === 0 ? "utf-16be" : bytes[1] === 0 ? "utf-16le" : "utf-8");
}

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

/** Reads JSON in UTF-8 or UTF-16. */
export function parseJson(input: Uint8Array | string): { ok: true; value: unknown } | Failure {
  const text = typeof input === "string" ? input.replace(/^\ufeff/, "") : decode(input);
  try {
    return { ok: true, value: JSON.parse(text) };
  } catch {
    return { ok: false, errors: [syntaxError(text)] };
  }
}
