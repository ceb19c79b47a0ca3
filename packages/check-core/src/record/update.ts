// Fills in or refreshes what a suite expects, and leaves the rest of its file as the teacher wrote it.
import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type Node,
  Scalar,
  visit,
  type YAMLMap,
  YAMLSeq,
} from "yaml";
import { check } from "../check.ts";
import { failureLines } from "../failure-lines.ts";
import { isLooseStep, type Step } from "../suite-file/loose.ts";
import { parseSuite } from "../suite-file/parse.ts";
import { readSuiteText } from "../suite-file/read.ts";
import type { CaseEntry } from "../suite-file/schema.ts";
import { statusOf, stepsByTurn } from "../suite-file/to-case.ts";
import { type Expectation, expectationsOf } from "./expectations.ts";
import type { Observation, Task } from "./observe.ts";
import { observeCleanly, type Recording, type RecordOptions } from "./record.ts";

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function quotedNode(document: Document, value: unknown): Node {
  const node = document.createNode(value, { aliasDuplicateObjects: false });
  visit(node, {
    Scalar(role, scalar): void {
      if (role !== "key" && typeof scalar.value === "string") scalar.type = Scalar.QUOTE_DOUBLE;
    },
  });
  return node;
}

/** A node that is about to change is first written out wherever an alias stands for it, or for a part of it. */
function unshare(document: Document, node: unknown): void {
  const anchored = new Set<unknown>();
  if (isMap(node) || isSeq(node) || isScalar(node))
    visit(node, { Node: (_, each) => void (each.anchor && anchored.add(each)) });
  if (anchored.size === 0) return;
  visit(document, {
    Alias(_, alias): Node | undefined {
      const target = alias.resolve(document);
      const copy = anchored.has(target) ? (target?.clone() as Node) : undefined;
      if (copy) visit(copy, { Node: (__, each) => void (isAlias(each) || delete each.anchor) });
      return copy;
    },
  });
}

/** A turn with a loose step or a pattern is the teacher's own. */
function isRight(steps: Step[], fresh: Expectation[] = []): boolean {
  const textOf = (some: (Step | Expectation)[]): string =>
    some.map((step) => ("expect" in step ? step.expect : "\0")).join("");
  return (
    steps.some((step) => isLooseStep(step) || step.pattern !== undefined) || textOf(steps) === textOf(fresh)
  );
}

const isUpToDate = (steps: Step[], fresh: Expectation[][]): boolean =>
  stepsByTurn(steps).every((turn, index) => isRight(turn.steps, fresh[index]));

function refreshDialogue(document: Document, node: YAMLMap, steps: Step[], fresh: Expectation[][]): void {
  if (isUpToDate(steps, fresh)) return;
  const written = node.get("dialogue", true);
  unshare(document, written);
  const list = isSeq(written) ? written : new YAMLSeq();
  const nodes = isSeq(written)
    ? ([...written.items] as Node[])
    : steps.map((step) => quotedNode(document, step));
  list.items = stepsByTurn(steps).flatMap(({ steps: own, line }, turn) => {
    const old = nodes.splice(0, own.length);
    const send = line === undefined ? [] : nodes.splice(0, 1);
    if (isRight(own, fresh[turn])) return [...old, ...send];
    const made = (fresh[turn] ?? []).map((step) => quotedNode(document, step));
    const comments: string[] = [];
    for (const each of old)
      visit(each, {
        Node: (_, { commentBefore, comment }) =>
          void comments.push(...[commentBefore, comment].flatMap((text) => text ?? [])),
      });
    const heir = made[0] ?? send[0] ?? list;
    if (comments.length > 0)
      heir.commentBefore = [...comments, ...(heir.commentBefore ? [heir.commentBefore] : [])].join("\n");
    return [...made, ...send];
  });
  if (!isSeq(written)) node.set("dialogue", list);
}

function refreshFiles(
  document: Document,
  node: YAMLMap,
  entry: CaseEntry,
  after: Observation["after"],
): void {
  for (const [name, text] of Object.entries(after)) {
    if (isSame(entry.after[name], text)) continue;
    unshare(document, node.get("after", true));
    if (!isMap(node.get("after", true))) node.set("after", quotedNode(document, entry.after));
    const old = node.getIn(["after", name], true);
    const made = quotedNode(document, text);
    if (isScalar(old)) made.comment = old.comment ?? null;
    (node.get("after", true) as unknown as YAMLMap).set(name, made);
  }
}

/** Each doctest is to want its answers as the model gives them. It gives the warnings. */
async function refreshAnswers(
  document: Document,
  text: string,
  fileName: string,
  model: readonly string[],
  options: RecordOptions,
): Promise<string[]> {
  const { data } = readSuiteText(text, fileName);
  if (!data.cases.some(({ doctest }) => doctest)) return [];
  const suite = parseSuite(text, fileName);
  const free = suite.cases.flatMap(({ doctest, ...rest }) =>
    doctest ? { ...rest, doctest: { ...doctest, answer: undefined } } : [],
  );
  const { cases } = await check({ ...suite, cases: free }, model, { ...options, unconfined: true });
  return cases.flatMap((result) => {
    const index = data.cases.findIndex(({ name }) => name === result.name);
    const node = document.getIn(["cases", index], true);
    const { answer } = result.status === "passed" ? result : {};
    if (answer === "both")
      return `${result.name}: the model both returns and prints answers, so either will do; split the case to ask for each`;
    if (answer && isMap(node) && answer !== (data.cases[index]?.answer ?? data.answer)) {
      if (node.anchor) unshare(document, node);
      node.set("answer", answer);
    }
    return [];
  });
}

/** Runs a model solution on each case of a suite, and gives the suite with what the model did as the expected. */
export async function updateSuite(
  text: string,
  fileName: string,
  model: readonly string[],
  options: RecordOptions = {},
): Promise<Recording> {
  const { document, data } = readSuiteText(text, fileName);
  const entries = [...data.cases.entries()].filter(([, { judge, doctest }]) => !judge && !doctest);
  const tasks = entries.map(
    ([, { name, args, files, dialogue = [], stdin, after, streams = data.streams }]): Task => ({
      name,
      args,
      files,
      lines: dialogue.flatMap(({ send }) => send ?? []),
      stdin,
      watched: Object.keys(after),
      hearsStderr: streams === "both",
    }),
  );
  const settings = { ...options, timeout: options.timeout ?? data.timeout };
  const {
    model: { command },
    seen,
    warnings,
  } = await observeCleanly(model, settings, tasks);
  for (const [at, [index, entry]] of entries.entries()) {
    const own = seen[at] as Observation;
    const { turns, after, warnings: more } = expectationsOf(entry.name, own, command);
    const status = statusOf(entry, data);
    warnings.push(
      ...more.filter((warning) => !warning.includes("so the suite expects that") || status === 0),
    );
    const node = document.getIn(["cases", index], true);
    if (!isMap(node)) continue;
    const { dialogue } = entry;
    const hasOtherStatus = typeof status === "number" && status !== own.status;
    // A case that judges only files leaves the output free on purpose.
    const judgesOutput = dialogue !== undefined || Object.keys(entry.after).length === 0;
    const isStale =
      (judgesOutput && !isUpToDate(dialogue ?? [], turns)) ||
      Object.entries(after).some(([name, text]) => !isSame(entry.after[name], text)) ||
      hasOtherStatus;
    // Other cases may take this one in with <<, and must not take in what the model did in it.
    if (isStale && node.anchor) unshare(document, node);
    if (judgesOutput) refreshDialogue(document, node, dialogue ?? [], turns);
    refreshFiles(document, node, entry, after);
    if (hasOtherStatus) node.set("status", own.status);
  }
  warnings.push(...(await refreshAnswers(document, text, fileName, model, settings)));
  const yaml = document.toString({ lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false });
  const { cases } = await check(parseSuite(yaml, fileName), model, { ...settings, unconfined: true });
  for (const result of cases)
    if (result.status === "failed")
      warnings.push(`${result.name}: the model does not pass it: ${failureLines(result)[0]}`);
  return { yaml: text.includes("\r\n") ? yaml.replace(/\r?\n/g, "\r\n") : yaml, warnings };
}
