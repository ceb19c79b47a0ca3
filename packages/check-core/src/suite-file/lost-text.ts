import { type Document, isPair, visit } from "yaml";

const TEXT_FIELDS = ["send", "expect", "pattern", "contains", "lacks"];
export const CURLY = 'these are curly quotes, which YAML takes for letters; use straight ones (")';
const IN_CURLY_QUOTES = /^[“”„‘’].*[“”‘’]$/s;
const NUMBER_SIGN = "YAML takes this # and all after it for a comment";

/** Where YAML has taken a part of the teacher's text for its own syntax, and why. */
export function lostText(
  document: Document,
  source: string,
): { offset: number; message: string } | undefined {
  let found: { offset: number; message: string } | undefined;
  const anchors = new Set<string>();
  visit(document, { Alias: (_, { source: name }) => void anchors.add(name) });
  const defined = new Set<string | undefined>();
  visit(document, {
    Collection: (_, { anchor }) => void defined.add(anchor),
    Alias(_, { source: name, range }): symbol | undefined {
      if (defined.has(name)) return undefined;
      found = {
        offset: range?.[0] ?? 0,
        message: `YAML takes *${name} for an anchor's name, and there is none above; if it is text, put it in quotes`,
      };
      return visit.BREAK;
    },
    Scalar(role, { tag, anchor, type, value, range }, path): symbol | undefined {
      defined.add(anchor);
      const parent = path.at(-1);
      const [start = 0, end = 0] = range ?? [];
      const field = isPair(parent) && role === "value" ? String(parent.key) : "";
      const isEmpty = start === end;
      const isText = TEXT_FIELDS.includes(field) && type !== "QUOTE_DOUBLE" && type !== "QUOTE_SINGLE";
      const cause =
        (tag && !tag.startsWith("tag:yaml.org") && `YAML takes ${tag} for a tag`) ||
        (isEmpty && anchor && !anchors.has(anchor) && `YAML takes &${anchor} for an anchor`) ||
        (isText && isEmpty && /^[ \t]*#\S/.test(source.slice(end, end + 80)) && NUMBER_SIGN) ||
        (isText &&
          type === "PLAIN" &&
          IN_CURLY_QUOTES.test(String(value)) &&
          /\\n| .$|^..$/.test(String(value)) &&
          CURLY) ||
        (isText && value === "" && !isEmpty && `YAML takes ${source[start]} for the start of a block`);
      if (!cause) return undefined;
      found = {
        offset: start,
        message: `${field && `${field}: `}${cause}${cause === CURLY ? "" : "; put the text in quotes"}`,
      };
      return visit.BREAK;
    },
  });
  return found;
}

/** The places of curly quotes, and of comments like the one in `send: item #5`, which may be misread. */
export function cutTexts(document: Document, source: string): { offset: number; message: string }[] {
  const found: { offset: number; message: string }[] = [];
  visit(document, {
    Scalar(role, { type, range, value }, path): void {
      const [parent, end] = [path.at(-1), range?.[1] ?? 0];
      const isText = role === "value" && isPair(parent) && TEXT_FIELDS.includes(String(parent.key));
      if (isText && type === "PLAIN" && IN_CURLY_QUOTES.test(String(value)))
        found.push({ offset: range?.[0] ?? 0, message: `${CURLY}, unless they are a part of the text` });
      if (isText && type === "PLAIN" && /^[ \t]+#\S/.test(source.slice(end, end + 80)))
        found.push({ offset: end, message: `${NUMBER_SIGN}; if it is text, put the text in quotes` });
    },
  });
  return found;
}
