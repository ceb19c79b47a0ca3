// Takes a line of a passage apart: its links, its macros and its prose. The story formats agree on little but links.

export interface TwineLink {
  label: string;
  target: string;
  /** The link as written, if it does more than lead on. */
  code?: string | undefined;
}

const LINK =
  /\[\[(?!\[)((?:[^\]\n]|\](?![\][])){1,1000})(?:\]\[([^\n]{0,500}?))?\]\]|\[[<>]?img\[([^\]\n]+)\](?:\[([^\]\n]+)\])?(?:\[([^\]\n]+)\])?\]|<a\b[^<>]*\bdata-passage=["']([^"']+)["'][^<>]*>([^<]*)<\/a>/g;
const QUOTED = `"[^"]*"|'[^']*'`;
const inBrackets = (inner: string): string => String.raw`\((?:${QUOTED}|[^()"']${inner})*\)`;
const ARGUMENTS = `(?:${QUOTED}|[^()"']|${inBrackets(`|${inBrackets("")}`)})*`;
/** SugarCube's, Harlowe's and Snowman's macros, Chapbook's inserts and modifiers, and HTML. */
const MACRO = new RegExp(
  String.raw`<<.{0,2000}?>>|\([a-z][\w-]*:(?!//)${ARGUMENTS}\)|<%.{0,2000}?%>|\{[a-z][\w ]*(?::[^{}]*)?\}|^\[(?:if|unless|else|continue|after)\b[^\]]*\]$|</?[a-z][^<>]*>`,
  "gi",
);
const CODE = /\$[a-z_]|<<|>>|<%|%>|\([a-z][\w-]*:(?!\/\/)|^--$/i;

/** As Twine's own editor reads it: the last `->`, the first `<-`, or a bar. */
function partsOf(link: string): [label: string, target: string] {
  const [right, left, bar] = [link.lastIndexOf("->"), link.indexOf("<-"), link.lastIndexOf("|")];
  if (right >= 0) return [link.slice(0, right), link.slice(right + 2)];
  if (left >= 0) return [link.slice(left + 2), link.slice(0, left)];
  return bar >= 0 ? [link.slice(0, bar), link.slice(bar + 1)] : [link, link];
}

const asMarkdown = (text: string): string =>
  text
    .replace(/<img\b[^<>]*>/gi, (tag) => {
      const [alt = "", source] = ["alt", "src"].map(
        (name) => new RegExp(`\\b${name}=["']([^"']*)`, "i").exec(tag)?.[1],
      );
      return source ? `![${alt}](<${source}>)` : tag;
    })
    .replace(
      /(?<![:\w/+])\/\/(\S(?:.{0,2000}?[^\s:])??)\/\/(?![\w/+])|<(?:i|em)>([^<]+)<\/(?:i|em)>/g,
      "*$1$2*",
    )
    .replace(/''(\S.{0,2000}?)''|<(?:b|strong)>([^<]+)<\/(?:b|strong)>/g, "**$1$2**");

export interface Markup {
  /** Markdown, in which each link is its label; empty if the line has only links and macros. */
  prose: string;
  links: TwineLink[];
  /** What was not translated. */
  code: string;
}

export function markupOf(line: string): Markup {
  const links: TwineLink[] = [];
  const linked = (keepsLabels: boolean): string =>
    line.replace(
      LINK,
      (
        whole,
        link?: string,
        setter?: string,
        image?: string,
        to?: string,
        imageSetter?: string,
        passage?: string,
        text?: string,
      ) => {
        const [label, target] =
          link !== undefined ? partsOf(link) : image ? [to ?? "", to] : [text ?? "", passage];
        const [title, source] = image ? partsOf(image) : [];
        if (/^\s*(?:https?|mailto):/.test(target ?? "")) return `${label} (${target})`;
        if (target && keepsLabels)
          links.push({
            label: label.trim(),
            target: target.trim(),
            code: setter || imageSetter ? whole : undefined,
          });
        return image ? `![${title === source ? "" : title}](<${source}>)` : keepsLabels ? label : "";
      },
    );
  const macros: string[] = [];
  // A picture's address is in angle brackets too.
  const withoutMacros = (text: string, found: string[]): string =>
    asMarkdown(text).replace(MACRO, (macro, at: number, all: string) => {
      if (all.startsWith("](", at - 2)) return macro;
      found.push(macro);
      return " ";
    });
  const prose = withoutMacros(linked(true), macros).replace(/\\$/, "");
  const hasProse =
    /[\p{L}\p{N}]/u.test(withoutMacros(linked(false), [])) || (links.length === 0 && macros.length === 0);
  return { prose: hasProse ? prose.trim() : "", links, code: CODE.test(prose) ? line : macros.join(" ") };
}
