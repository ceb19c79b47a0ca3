// The Markdown in a story's prose: emphasis, strong text, line breaks and pictures. All else is text, HTML and links included.
import { parse, postprocess, preprocess } from "micromark";
import { cjkFriendlyExtension } from "micromark-extension-cjk-friendly";

/** A piece of a paragraph. A picture's `text` describes it, and a line break's is "\n". */
export interface Span {
  text: string;
  isEmphasis?: boolean;
  isStrong?: boolean;
  /** The path of a picture's file, as it is written. */
  picture?: string;
}

const OFF = ["autolink", "characterReference", "codeText", "htmlText", "labelStartLink"];
const MARKS = /[*_\\]|!\[/;
/** The time that Markdown takes grows as the square of the marks in a paragraph. */
const MOST_MARKS = 1000;
/** Scripts with no spaces between words, where emphasis has to start inside a run of letters. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Hangul}ー`;

const IN_WORD = new RegExp(String.raw`(?![${UNSPACED}])[\p{L}\p{N})]$`, "u");

/** The story's reader has joined a paragraph's lines with spaces, so a backslash that ended a line now stands before one. */
const asMarkdown = (text: string): string =>
  text
    .replace(/\\(.|$)/g, (whole, next) => (next === " " ? "\\\n" : next === "" ? "" : whole))
    .replace(/(?<=\d)\*+(?=[\d(])/g, (stars) => stars.replaceAll("*", "\\*"))
    .replace(/\]\(([^()<>"]* [^()<>"]*\.\w{3,4})\)/g, "](<$1>)");

function spansIn(markdown: string): Span[] {
  const tokenizer = parse({ extensions: [{ disable: { null: OFF } }, cjkFriendlyExtension()] }).text();
  const events = postprocess(tokenizer.write(preprocess()(markdown, undefined, true)));
  const spans: Span[] = [];
  /** The emphases that are open. One that starts inside a word is arithmetic, and keeps its stars. */
  const open: ("emphasis" | "strong" | "literal")[] = [];
  let picture: Required<Pick<Span, "text" | "picture">> | undefined;
  let field: "text" | "picture" | undefined;
  let depth = 0;

  function add(text: string): void {
    const style = {
      ...(open.includes("emphasis") && { isEmphasis: true }),
      ...(open.includes("strong") && { isStrong: true }),
    };
    const last = spans.at(-1);
    const isPlain = (span: Span): boolean => span.text !== "\n" && span.picture === undefined;
    if (picture) Object.assign(picture, field && { [field]: picture[field] + text });
    else if (
      last &&
      isPlain(last) &&
      text !== "\n" &&
      last.isEmphasis === style.isEmphasis &&
      last.isStrong === style.isStrong
    )
      last.text += text;
    else spans.push({ text, ...style });
  }

  for (const [edge, token, context] of events) {
    const { type } = token;
    const isEntering = edge === "enter";
    if (type === "emphasis" || type === "strong") {
      const before = markdown.slice(Math.max(0, token.start.offset - 2), token.start.offset);
      if (isEntering) open.push(IN_WORD.test(before) ? "literal" : type);
      else open.pop();
    } else if (type === "image") {
      depth += isEntering ? 1 : -1;
      if (depth === 0) spans.push(picture as Span);
      picture = depth === 0 ? undefined : (picture ?? { text: "", picture: "" });
    } else if (depth === 1 && (type === "labelText" || type === "resourceDestinationString"))
      field = !isEntering ? undefined : type === "labelText" ? "text" : "picture";
    else if (!isEntering) continue;
    else if (type === "data" || type === "characterEscapeValue") add(context.sliceSerialize(token));
    else if (type === "hardBreakEscape") add("\n");
    else if ((type === "emphasisSequence" || type === "strongSequence") && open.at(-1) === "literal")
      add(context.sliceSerialize(token));
  }
  return spans;
}

/** A paragraph in pieces; undefined if it is to be shown just as it is written. */
export function spansOf(text: string): Span[] | undefined {
  const isMarked = MARKS.test(text) && text.split(/[*_[]/, MOST_MARKS + 2).length <= MOST_MARKS + 1;
  const spans = isMarked ? spansIn(asMarkdown(text)) : [{ text }];
  const [first, another] = spans;
  return !another && first?.text === text && Object.keys(first).length === 1 ? undefined : spans;
}
