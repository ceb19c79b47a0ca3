// Takes a passage apart into its prose, its ways and its code, in one pass from the start. It knows Harlowe and SugarCube, and
// enough of Snowman and Chapbook to keep their code out of the prose.
import { DomUtils, parseDocument } from "htmlparser2";
import { type Macro, macroAt, type TwineLink, targetsOf, wayOf } from "./macros.ts";

/** One line as the reader sees it. */
export interface Line {
  /** Markdown, in which each link is its label; empty if the line has only links and code. */
  prose: string;
  links: TwineLink[];
  /** All that is neither, as it was written. */
  notes: string[];
}

const COMMENT = /<!--[\s\S]*?-->|\/\*[\s\S]*?\*\/|\/%[\s\S]*?%\/|<style\b[\s\S]*?<\/style>/iy;
const CODE =
  /<script\b[\s\S]*?<\/script>|<<script>>[\s\S]*?<<\/script>>|<%[\s\S]*?%>|<nowiki>[\s\S]*?<\/nowiki>|"""[\s\S]*?"""|\{\{\{[\s\S]*?\}\}\}|(`+)[^`][\s\S]*?\1|\{[a-z][\w ]*:[^{}\n]*\}|^\[(?:if|unless|else|continue|after)\b[^\]\n]*\]$/imy;
const LINK = /\[\[(?!\[)((?:[^\]\n]|\](?![\][])){1,1000})(?:\]\[((?:[^[\]\n]|\[[^[\]\n]*\]){0,500}))?\]\]/y;
const IMAGE = /\[[<>]?img\[([^\]\n]+)\](?:\[([^\]\n]+)\])?(?:\[([^\]\n]+)\])?\]/y;
const ANCHOR = /<a\b[^<>]*\bdata-passage=["']([^"']+)["'][^<>]*>([^<]*)<\/a>/iy;
const TAG = /<\/?([a-z][\w-]*)(?:\s(?:"[^"]*"|'[^']*'|[^<>"'])*)?\/?>|@@(?:[.#][\w-]+;|[\w-]+:[^;\n]*;)*/iy;
/** Harlowe's hooks may have a name before or after. */
const HOOK = { open: /(?:\|[\w-]+[>)])?\[=*/y, close: /\](?:[<(][\w-]+\|)?/y };
const TEXT = /&#?\w+;|[^\n<[\](){}|/`"@&\\]+|[\s\S]/y;
const MARKS: Record<string, string> = { i: "*", em: "*", b: "**", strong: "**" };
const BREAKS = /^(?:br|p|div|li|h\d|hr|tr|blockquote)$/;

const asMarkdown = (text: string): string =>
  text
    .replace(/(?<![:\w/+])\/\/(\S(?:.{0,2000}?[^\s:])??)\/\/(?![\w/+])/g, "*$1*")
    .replace(/''(\S.{0,2000}?)''/g, "**$1**");

export class Markup {
  readonly lines: Line[] = [];
  /** What was not translated, and may change how it plays. */
  readonly code: string[] = [];
  private readonly text: string;
  private readonly isPassage: (name: string) => boolean;
  private at = 0;
  private line: Line = { prose: "", links: [], notes: [] };
  private hasOwnWords = false;
  private hooks = 0;
  /** Where a hook may open: just after a macro. */
  private hookAt = -1;
  /** Of a link whose body may hold the macro that leads on. */
  private label: string | undefined;

  constructor(text: string, isPassage: (name: string) => boolean) {
    this.text = text;
    this.isPassage = isPassage;
    while (this.at < text.length) this.next();
    this.endLine();
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    this.at += found?.[0].length ?? 0;
    return found;
  }

  private take(pattern: RegExp, use: (...parts: string[]) => unknown): boolean {
    const found = this.match(pattern);
    if (found) use(...found);
    return found !== null;
  }

  private next(): boolean {
    const macro = macroAt(this.text, this.at);
    if (macro) return this.macro(macro);
    const mayOpen = /^\s*$/.test(this.text.slice(this.hookAt, this.at)) && this.hookAt >= 0;
    return (
      this.take(COMMENT, (whole) => this.line.notes.push(whole)) ||
      this.take(CODE, (whole) => this.leave(whole)) ||
      this.take(LINK, (whole, link, setter) => this.link(wayOf(link), setter && whole)) ||
      this.take(IMAGE, (whole, image, to, setter) => this.picture(wayOf(image), to, setter && whole)) ||
      this.take(
        ANCHOR,
        (whole, target, label) => this.line.notes.push(whole) && this.link({ label, target }),
      ) ||
      this.take(TAG, (whole, name) => this.tag(whole, name?.toLowerCase())) ||
      ((mayOpen || /^(?:\||\[\[\[)/.test(this.text.slice(this.at, this.at + 3))) &&
        this.take(HOOK.open, (whole) => this.hook(whole, 1))) ||
      (this.hooks > 0 && this.take(HOOK.close, (whole) => this.hook(whole, -1))) ||
      this.take(TEXT, (whole) => this.words(whole))
    );
  }

  private hook(written: string, step: number): void {
    this.hooks += step;
    this.hookAt = -1;
    this.line.prose += " ";
    if (/\w/.test(written)) this.line.notes.push(written);
  }

  private words(text: string): void {
    if (text === "\n") this.endLine();
    else if (!/^[{}]$/.test(text) && !(text === "\\" && /^\n?$/.test(this.text[this.at] ?? "")))
      this.line.prose += /^&.*;$/.test(text) ? DomUtils.textContent(parseDocument(text)) : text;
    this.hasOwnWords ||= /[\p{L}\p{N}]/u.test(text);
    if (/\S/.test(text)) this.hookAt = /\$\w+$/.test(text) ? this.at : -1;
    this.code.push(...(text.match(/\$[a-z_][\w.]*\w|\$[a-z]/gi) ?? []));
  }

  private tag(written: string, name = ""): void {
    const [alt = "", source] = ["alt", "src"].map(
      (key) => new RegExp(`\\b${key}=["']([^"']*)`, "i").exec(written)?.[1],
    );
    if (BREAKS.test(name)) this.endLine();
    if (name === "img" && source) this.picture({ label: alt, target: source });
    else if (name in MARKS) this.line.prose += MARKS[name];
    else if (/\s/.test(written) || !/^(?:br|p|div|span|)$/.test(name)) this.line.notes.push(written);
  }

  private picture({ label, target }: TwineLink, to?: string, code?: string): void {
    this.line.prose += `![${label === target ? "" : label}](<${target}>)`;
    this.hasOwnWords = true;
    if (to) this.link({ label: to, target: to }, code, false);
  }

  private link({ label, target }: TwineLink, code?: string, isShown = true): void {
    const isOutside = /^\s*(?:https?|mailto):/.test(target);
    const isComputed = !this.isPassage(target.trim()) && /^\s*[$_][a-z]|\w\(.*\)\s*$|["'] *\+/i.test(target);
    if (isShown) this.line.prose += isOutside ? `${label} (${target})` : label;
    this.hasOwnWords ||= isOutside;
    if (code || isComputed) this.leave(code ?? `[[${label}|${target}]]`);
    if (!isOutside && !isComputed && target.trim())
      this.line.links.push({ label: label.trim(), target: target.trim() });
  }

  private macro(macro: Macro): true {
    const { ways, label, isPlain } = targetsOf(macro);
    this.at += macro.written.length;
    this.hookAt = macro.written.startsWith("(") ? this.at : -1;
    if (isPlain) this.line.notes.push(macro.written);
    else this.leave(macro.written);
    for (const way of ways)
      this.link({ ...way, label: way.label || this.label || way.target }, undefined, way.label !== "");
    if (label !== undefined) this.line.prose += label;
    if (label !== undefined || ways.length > 0 || /^\/(?:link|button)/.test(macro.name)) this.label = label;
    return true;
  }

  private leave(code: string): void {
    this.line.notes.push(code);
    this.line.prose += " ";
    if (!code.startsWith("<</")) this.code.push(code);
  }

  private endLine(): void {
    const { prose, links, notes } = this.line;
    const isProse = this.hasOwnWords || (links.length === 0 && notes.length === 0);
    this.lines.push({ prose: isProse ? asMarkdown(prose).replace(/ +/g, " ").trim() : "", links, notes });
    this.line = { prose: "", links: [], notes: [] };
    this.hasOwnWords = false;
  }
}
