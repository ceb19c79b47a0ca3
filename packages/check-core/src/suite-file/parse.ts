import { quote } from "@pelikone/cli-kit";
import { type Document, isMap, isNode, isPair, isScalar, LineCounter, parseDocument, visit } from "yaml";
import type { Suite } from "../case.ts";
import { CheckError, tryTo } from "../check-error.ts";
import { cutTexts, lostText } from "./lost-text.ts";
import { suiteFile } from "./schema.ts";
import { needsWork, toCase } from "./to-case.ts";

const MAX_LENGTH = 4 * 2 ** 20;
const NOT_TEXT = ["version", "timeout", "tolerance", "relativeTolerance", "points", "hidden", "status"];

/** `send: 007` means those three characters, although YAML reads it as the number 7. */
function keepTextAsWritten(document: Document): void {
  visit(document, {
    Scalar(_, node, path): void {
      const parent = path.at(-1);
      const field = isPair(parent) ? String(parent.key) : "";
      const isKept = node.value === null ? field !== "send" : NOT_TEXT.includes(field);
      if (!isKept && typeof node.value !== "string") node.value = node.source;
    },
  });
}

/** Where the value at `path` starts, or the nearest thing that holds it. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  const holder = document.getIn(path.slice(0, -1), true);
  const key = isMap(holder)
    ? holder.items.find((pair) => isScalar(pair.key) && pair.key.value === path.at(-1))?.key
    : undefined;
  const node = key ?? document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length === 0 ? 0 : offsetOf(document, path.slice(0, -1));
}

/** Reads a suite file's text. A mistake throws a CheckError that starts with `fileName`, the line and the column. */
export function parseSuite(text: string, fileName = "suite.yaml"): Suite {
  if (text.length > MAX_LENGTH) throw new CheckError(`${fileName} is larger than the limit of 4 MiB`);
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/\r(?!\n)/g, "\n"), { lineCounter, prettyErrors: false });
  const placed = (offset: number, message: string): string => {
    const { line, col } = lineCounter.linePos(offset);
    return `${fileName}:${line}:${col}: ${message}`;
  };
  const errorAt = (offset: number, message: string): CheckError => new CheckError(placed(offset, message));
  const [broken] = document.errors;
  if (broken)
    throw errorAt(
      broken.pos[0],
      broken.message +
        (text.includes("\u00a0") ? " (the file has no-break spaces, which YAML takes for letters)" : ""),
    );
  if (!document.contents) throw errorAt(0, "the file is empty, and a suite needs cases");
  const lost = lostText(document, text);
  if (lost) throw errorAt(lost.offset, lost.message);
  const notes = cutTexts(document, text).map(({ offset, message }) => placed(offset, message));
  keepTextAsWritten(document);

  const parsed = suiteFile.safeParse(tryTo(`read ${fileName}`, () => document.toJS()));
  if (!parsed.success) {
    const { issues } = parsed.error;
    // A misspelt field also causes other complaints, and explains them.
    const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
    const path = [
      ...(issue?.path ?? []),
      ...(issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : []),
    ];
    const message = (issue?.code === "invalid_key" ? issue.issues[0] : issue)?.message
      .replace(/^Invalid input: /, "")
      .replace("received undefined", "but it is missing");
    throw errorAt(
      offsetOf(document, path),
      `${path.findLast((part) => typeof part === "string") ?? "the suite"}: ${message}`,
    );
  }

  const { name = fileName.replace(/^.*[\\/]|\.ya?ml$/g, ""), timeout, cases } = parsed.data;
  const twice = cases.findIndex(
    (entry, index) => cases.findIndex((other) => other.name === entry.name) < index,
  );
  if (twice >= 0)
    throw errorAt(
      offsetOf(document, ["cases", twice, "name"]),
      `two cases are named ${quote(cases[twice]?.name ?? "")}`,
    );
  const proofs = cases.filter(needsWork).map((entry) => entry.name);
  if (proofs.length === 0)
    throw errorAt(
      offsetOf(document, ["cases"]),
      "no case expects any output or file, so a program that does nothing would pass",
    );
  return {
    name,
    ...(timeout && { timeout }),
    ...(notes.length > 0 && { notes }),
    cases: cases.map((entry) => ({ ...toCase(entry, parsed.data), ...(!needsWork(entry) && { proofs }) })),
  };
}
