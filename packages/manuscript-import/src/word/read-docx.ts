// Reads a Word document into paragraphs, as its author sees it with all changes accepted.
import type { Album } from "../album.ts";
import { Refusal } from "../limits.ts";
import { type Manuscript, type Paragraph, typedNumberOf } from "../numbered/paragraph.ts";
import { EMPHASIS, joined, pictured, STRONG, type Styled, sliced, styled } from "../styled.ts";
import { Numbering } from "./numbering.ts";
import { Styles } from "./styles.ts";
import { unpackDocx } from "./unpack-docx.ts";
import { childAt, childrenNamed, firstBelow, parseXml, type Tag, textBelow, valueAt } from "./xml.ts";

const SKIPPED = new Set(["pPr", "rPr", "sdtPr", "del", "moveFrom", "Fallback"]);
const SIGNS: Record<string, string> = { tab: " ", ptab: " ", br: "\n", cr: "\n", noBreakHyphen: "-" };
const UNREAD: Record<string, string> = {
  oMath: "an equation, which is now plain text",
  sym: "a symbol of a special font, which is left out",
  object: "an embedded object, which is left out",
  altChunk: "an embedded document, which is left out",
  chart: "a chart, which is left out",
  relIds: "a diagram, which is left out",
};
const SHORT_CELL = 40;

class Reader {
  readonly paragraphs: Paragraph[] = [];
  private readonly parts: Map<string, Uint8Array>;
  private readonly album: Album;
  private readonly styles: Styles;
  private readonly numbering: Numbering;
  private readonly targets: Map<string | undefined, string | undefined>;
  private readonly footnotes: Map<string, Tag>;
  /** Of the paragraph in hand: its style, the text that runs on into it, and what is found in it besides. */
  private style: string | undefined;
  private carried: Styled[] = [];
  private notes: string[] = [];
  private doubts: string[] = [];
  private boxes: Tag[] = [];

  constructor(parts: Map<string, Uint8Array>, main: string, album: Album) {
    const part = (name: string): Tag => parseXml(parts.get(`word/${name}`));
    this.parts = parts;
    this.album = album;
    this.styles = new Styles(part("styles.xml"));
    this.numbering = new Numbering(part("numbering.xml"), this.styles);
    this.targets = new Map(
      part(`_rels/${main}.rels`).children.map(({ attributes }) => [attributes.Id, attributes.Target]),
    );
    const notes = [...part("footnotes.xml").children, ...part("endnotes.xml").children];
    this.footnotes = new Map(notes.map((note) => [`${note.name}Reference ${note.attributes.id}`, note]));
  }

  block(tag: Tag): void {
    const cells = tag.name === "tr" ? childrenNamed(tag, "tc") : [];
    if (SKIPPED.has(tag.name) || childAt(tag, "trPr", "del")) return;
    // A foe's line is often a row of short cells.
    const isLine = cells.length > 1 && cells.every((cell) => textBelow(cell).length <= SHORT_CELL);
    if (tag.name === "p" || isLine || tag.name in UNREAD) this.paragraph(tag);
    else for (const child of tag.children) this.block(child);
  }

  /** What is left over has no paragraph to run on into. */
  finish(): void {
    this.add(undefined, joined(this.carried.splice(0)));
  }

  private paragraph(tag: Tag): void {
    const properties = childAt(tag, "pPr");
    const mark = childAt(properties, "rPr");
    this.style = valueAt(properties, "pStyle");
    this.carried.push(tag.name === "p" ? this.inside(tag, 0) : this.inline(tag, 0));
    const isMarkGone =
      childAt(mark, "del") ?? childAt(mark, "moveFrom") ?? this.styles.isOn("vanish", mark, this.style);
    const isDropCap = /drop|margin/.test(childAt(properties, "framePr")?.attributes.dropCap ?? "");
    if (isMarkGone || isDropCap) return;
    this.add(properties, joined(this.carried.splice(0)));
    for (const box of this.boxes.splice(0)) this.block(box);
  }

  private add(properties: Tag | undefined, whole: Styled): void {
    const name = this.styles.nameOf(this.style);
    const mark = this.numbering.next(properties);
    const typed = mark?.label ? undefined : typedNumberOf(whole.plain);
    const own = typed || mark?.label || mark?.isBullet ? "item" : "plain";
    const kind = /^title$/i.test(name) ? "title" : /^heading/i.test(name) ? "heading" : own;
    const isLettered = mark?.label && mark.number === undefined && !mark.isBullet;
    const listed =
      mark?.number !== undefined || isLettered ? { ...mark, number: mark.number ?? Number.NaN } : typed;
    const text = sliced(whole, typed?.length ?? 0);
    // A soft break may be all that parts a section's number from its text.
    const cuts = [...text.plain.matchAll(/(?<=^|\n) *\d+\.? *(?=\n|$)/g)].flatMap(({ index, 0: line }) => [
      index,
      index + line.length,
    ]);
    for (const [at, from] of [0, ...cuts].entries()) {
      const [notes, doubts] = [this.notes.splice(0), this.doubts.splice(0)];
      this.paragraphs.push({
        kind,
        text: sliced(text, from, cuts[at]),
        listed: at === 0 ? listed : undefined,
        notes,
        doubts,
      });
    }
  }

  private inside({ children }: Tag, style: number): Styled {
    return joined(children.map((child) => this.inline(child, style)));
  }

  private inline(tag: Tag, style: number): Styled {
    const { name } = tag;
    const bracketed = (inner: Tag | undefined): Styled[] =>
      inner ? [styled(" ("), this.inside(inner, style), styled(")")] : [];
    if (SKIPPED.has(name)) return styled("");
    if (name === "t" || name in SIGNS) return styled(SIGNS[name] ?? tag.text, style);
    if (name in UNREAD) this.doubts.push(`Word has ${UNREAD[name]}`);
    if (name === "r") return this.run(tag, style);
    if (name === "p") return joined([this.inside(tag, style), styled(" ")]);
    if (name === "ruby")
      return joined([styled(textBelow(childAt(tag, "rubyBase")), style), ...bracketed(childAt(tag, "rt"))]);
    if (name.endsWith("noteReference")) {
      const key = `${name} ${tag.attributes.id}`;
      const note = this.footnotes.get(key);
      this.footnotes.delete(key);
      return joined(bracketed(note));
    }
    if (name === "txbxContent") {
      this.doubts.push("Word has a text box, whose words now follow its paragraph");
      this.boxes.push(tag);
      return styled("");
    }
    return joined([
      ...(name === "drawing" || name === "pict" ? this.pictureIn(tag) : []),
      this.inside(tag, style),
    ]);
  }

  private run(tag: Tag, outer: number): Styled {
    const properties = childAt(tag, "rPr");
    const id = valueAt(properties, "rStyle");
    const { styles } = this;
    if (styles.isOn("vanish", properties, id, this.style)) {
      this.notes.push(textBelow(tag));
      return styled("");
    }
    const isEmphasis = styles.isOn("i", properties, id) || /emphasis/i.test(styles.nameOf(id));
    const isStrong = styles.isOn("b", properties, id) || /^strong$/i.test(styles.nameOf(id));
    return this.inside(tag, outer | (isEmphasis ? EMPHASIS : 0) | (isStrong ? STRONG : 0));
  }

  private pictureIn(tag: Tag): Styled[] {
    const image = firstBelow(tag, "txbxContent") ? undefined : firstBelow(tag, "blip", "imagedata");
    const target = image && this.targets.get(image.attributes.embed ?? image.attributes.id);
    const bytes = this.parts.get(target?.startsWith("/") ? target.slice(1) : `word/${target}`);
    if (image && !bytes)
      this.doubts.push("Word has a picture that is not inside the file, which is left out");
    const { descr, title = "" } = firstBelow(tag, "docPr")?.attributes ?? image?.attributes ?? {};
    return bytes
      ? [pictured(this.album.embed(descr || title, target?.split(".").at(-1)?.toLowerCase() ?? "", bytes))]
      : [];
  }
}

export async function readDocx(bytes: Uint8Array, album: Album): Promise<Manuscript> {
  try {
    const parts = await unpackDocx(bytes);
    const [main = ""] = [...parts.keys()].flatMap(
      (path) => /^word\/(document\d*\.xml)$/.exec(path)?.[1] ?? [],
    );
    const body = childAt(parseXml(parts.get(`word/${main}`)), "body");
    if (!body) throw new Error("it has no text");
    const reader = new Reader(parts, main, album);
    reader.block(body);
    reader.finish();
    return { paragraphs: reader.paragraphs, notes: [] };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = (error as Error).message.split("\n")[0]?.slice(0, 100);
    throw new Refusal(`it is damaged (${cause}); open it in Word, and save it again as .docx`);
  }
}
