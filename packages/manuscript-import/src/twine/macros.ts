// Harlowe's and SugarCube's macros, and the ways of those whose target is written out.

export interface TwineLink {
  label: string;
  target: string;
}

export interface Macro {
  written: string;
  /** In small letters, and with no dash. */
  name: string;
  args: string;
}

const STRING = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\\n])*'`;
const SUGARCUBE = new RegExp(
  String.raw`<<(/?[a-z][\w-]*|[=-])((?:${STRING}|\[\[.*?\]\]|[^>]|>(?!>))*?)>>`,
  "iy",
);
const HARLOWE = /\(([a-z][\w-]*):(?!\/\/)/iy;
/** An apostrophe after a word, as in `$bag's length`, starts no string. */
const IN_HARLOWE = new RegExp(String.raw`(?<=[\w)])'|${STRING}|[()]`, "g");
const ARGUMENT = new RegExp(String.raw`${STRING}|\[\[.*?\]\]|[^\s,]+`, "g");
const LONGEST = 20_000;

export function macroAt(text: string, at: number): Macro | undefined {
  const pattern = text.startsWith("<<", at) ? SUGARCUBE : text[at] === "(" ? HARLOWE : undefined;
  const rest = pattern ? text.slice(at, at + LONGEST) : "";
  if (pattern) pattern.lastIndex = 0;
  const [head, given = "", args = ""] =
    (rest.includes(pattern === HARLOWE ? ")" : ">>") && pattern?.exec(rest)) || [];
  const name = given.toLowerCase().replace(/[-_]/g, "");
  if (!head || pattern === SUGARCUBE) return head ? { written: head, name, args } : undefined;
  let depth = 0;
  for (const { 0: part, index } of rest.matchAll(IN_HARLOWE)) {
    depth += Number(part === "(") - Number(part === ")");
    if (depth === 0) return { written: rest.slice(0, index + 1), name, args: rest.slice(head.length, index) };
  }
  return undefined;
}

/** What is inside a link's brackets, as Twine's own editor reads it: the last `->`, the first `<-`, or a bar. */
export function wayOf(link: string): TwineLink {
  const [right, left, bar] = [link.lastIndexOf("->"), link.indexOf("<-"), link.lastIndexOf("|")];
  if (right >= 0) return { label: link.slice(0, right), target: link.slice(right + 2) };
  if (left >= 0) return { label: link.slice(left + 2), target: link.slice(0, left) };
  return bar >= 0
    ? { label: link.slice(0, bar), target: link.slice(bar + 1) }
    : { label: link, target: link };
}

/** It `isPlain` if it does nothing but offer its ways. A `label` is that of a link whose body says where it leads. */
export function targetsOf({ written, name, args }: Macro): {
  ways: TwineLink[];
  label?: string;
  isPlain: boolean;
} {
  const all = args.match(ARGUMENT) ?? [];
  const texts = all.map((arg) =>
    /^["'].*["']$/s.test(arg) ? arg.slice(1, -1).replace(/\\(.)/g, "$1") : undefined,
  );
  const links = all.flatMap((arg) =>
    arg.startsWith("[[") ? wayOf(arg.slice(2, -2).replace(/\]\[.*/, "")) : [],
  );
  const isLiteral = all.length > 0 && !texts.includes(undefined);
  const [first = "", second] = texts;
  const last = texts.at(-1);
  const offered = (ways: TwineLink[]): { ways: TwineLink[]; isPlain: boolean } => ({
    ways,
    isPlain: ways.length > 0 && !args.includes("]["),
  });
  if (/^(?:goto|redirect|display|include)$/.test(name)) {
    const target = isLiteral ? first : links[0]?.target;
    return {
      ways: target ? [{ label: "", target }] : [],
      isPlain: Boolean(target) && /goto|redirect/.test(name),
    };
  }
  if (/^(?:linkgoto|linkrevealgoto|(?:click|mouseover|mouseout)goto)$/.test(name)) {
    if (isLiteral) return offered([{ label: first, target: second ?? first }]);
    // The label may be computed, and the target still be written out.
    return {
      ways: last && /,\s*["'][^"']*["']\s*$/.test(args) ? [{ label: "", target: last }] : [],
      isPlain: false,
    };
  }
  if (name === "actions") return offered([...links, ...texts.flatMap((text) => (text ? wayOf(text) : []))]);
  if (name === "choice") return offered(isLiteral ? [{ label: second ?? first, target: first }] : links);
  if (!/^(?:link\w*|button|click)$/.test(name))
    return { ways: [], isPlain: /^\/(?:link|button)$/.test(name) };
  if (
    written.startsWith("<<") &&
    (links.length > 0 || (second && /^(?:link|button|click)$/.test(name) && all.length === 2))
  )
    return offered(links.length > 0 ? links : [{ label: first, target: second as string }]);
  return { ways: [], ...(texts[0] !== undefined && { label: first }), isPlain: false };
}
