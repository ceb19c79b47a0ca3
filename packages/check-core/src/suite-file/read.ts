// A suite file's text as YAML and as checked data. Every mistake is a CheckError with its place.
import { type Document, isAlias, isCollection, isMap, isNode, isPair, isScalar, visit } from "yaml";
import type * as z from "zod";
import { CheckError, tryTo } from "../check-error.ts";
import { cutTexts, lostText } from "./lost-text.ts";
import { type SuiteEntry, suiteFile } from "./schema.ts";
import { readYaml } from "./yaml.ts";

export interface SuiteText {
  document: Document;
  /** As it is written, with anchors filled in, and as it is checked, with the defaults. */
  written: { cases?: Record<string, unknown>[]; tests?: unknown; compare?: unknown };
  data: SuiteEntry;
  notes: string[];
  errorAt(path: readonly PropertyKey[], message: string): CheckError;
}

const MAX_LENGTH = 4 * 2 ** 20;
const MAX_EXPANDED = 64 * 2 ** 20;
const NOT_TEXT = [
  "version",
  "timeout",
  "tolerance",
  "relativeTolerance",
  "points",
  "hidden",
  "status",
  "ignoreCase",
  "runs",
  "memory",
  "processes",
  "fileSize",
];

/** `send: 007` means those three characters, although YAML reads it as the number 7. */
function keepTextAsWritten(document: Document): void {
  visit(document, {
    Scalar(_, node, path): void {
      const parent = path.at(-1);
      const field = isPair(parent) ? String(parent.key) : "";
      const isKept = node.value === null ? field !== "send" : NOT_TEXT.includes(field);
      if (!isKept && typeof node.value !== "string" && typeof node.value !== "symbol")
        node.value = node.source;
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

/** Anchors inside anchors can make a few lines stand for gigabytes. One that holds itself counts as endless. */
function expandedSize(document: Document): number {
  const sizes = new Map<string, number>();
  function sizeOf(node: unknown): number {
    if (isAlias(node)) return sizes.get(node.source) ?? 0;
    if (isPair(node)) return sizeOf(node.key) + sizeOf(node.value);
    if (!isScalar(node) && !isCollection(node)) return 1;
    if (node.anchor) sizes.set(node.anchor, Number.POSITIVE_INFINITY);
    const size = isScalar(node)
      ? 16 + String(node.source).length
      : (node.items as unknown[]).reduce<number>((sum, item) => sum + sizeOf(item), 16);
    if (node.anchor) sizes.set(node.anchor, size);
    return size;
  }
  return sizeOf(document.contents);
}

function messageOf(issue: z.core.$ZodIssue): string {
  if (issue.code === "too_big")
    return `this is past the limit of ${issue.maximum}${issue.origin === "string" ? " characters" : ""}`;
  const { message = "" } = (issue.code === "invalid_key" ? issue.issues[0] : issue) ?? {};
  return message.replace(/^Invalid input: /, "").replace("received undefined", "but it is missing");
}

/** A field of the suite that only holds anchors for the cases to use. */
function isShelf(document: Document, key: string): boolean {
  const node = document.get(key, true);
  let hasAnchor = false;
  if (isNode(node) && !(key in suiteFile.shape))
    visit(node, {
      Node(_, each): void {
        hasAnchor ||= each.anchor !== undefined;
      },
    });
  return hasAnchor;
}

export function readSuiteText(given: string, fileName: string): SuiteText {
  if (given.length > MAX_LENGTH) throw new CheckError(`${fileName} is larger than the limit of 4 MiB`);
  const { document, text, placed, errorAt, blamed } = readYaml(given, fileName);
  if (!document.contents) throw errorAt(0, "the file is empty, and a suite needs cases");
  const lost = lostText(document, text);
  if (lost) throw errorAt(lost.offset, lost.message);
  if (expandedSize(document) > MAX_EXPANDED)
    throw errorAt(0, "with its anchors filled in, the suite is larger than the limit of 64 MiB");
  const notes = cutTexts(document, text).map(({ offset, message }) => placed(offset, message));
  const asText = document.clone();
  keepTextAsWritten(asText);

  const written = tryTo(`read ${fileName}`, () => asText.toJS({ maxAliasCount: -1 }));
  for (const key of isMap(document.contents) ? Object.keys(written) : [])
    if (isShelf(document, key)) delete written[key];
  const parsed = suiteFile.safeParse(written);
  if (parsed.success)
    return {
      document,
      written,
      data: parsed.data,
      notes,
      errorAt: (path, message) => errorAt(offsetOf(document, path), message),
    };
  // A misspelt field also causes other complaints, and explains them.
  const issue = (parsed.error.issues.find(({ code }) => code === "unrecognized_keys") ??
    parsed.error.issues[0]) as z.core.$ZodIssue;
  const path = [...issue.path, ...(issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])];
  throw blamed(
    offsetOf(document, path),
    `${path.findLast((part) => typeof part === "string") ?? "the suite"}: ${messageOf(issue)}`,
  );
}
