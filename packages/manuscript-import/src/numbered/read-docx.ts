// Reads a Word document into paragraphs.
import mammoth from "mammoth";
import type { Album } from "../album.ts";
import { Refusal } from "../limits.ts";
import { EMPHASIS, joined, pictured, STRONG, type Styled, sliced, styled } from "../styled.ts";
import type { Manuscript, Paragraph } from "./paragraph.ts";
import { unpackDocx } from "./unpack-docx.ts";

/** What we read of the library's tree, which it does not type. Its HTML would lose the automatic numbers of headings. */
interface Element {
  type: string;
  children?: Element[];
  value?: string;
  styleName?: string | null;
  /** One object for each level of each list. */
  numbering?: { isOrdered: boolean; level: string } | null;
  isBold?: boolean;
  isItalic?: boolean;
  altText?: string;
  contentType?: string;
  readAsArrayBuffer(): Promise<ArrayBuffer>;
}

interface Document extends Element {
  notes: { resolve(reference: Element): { body: Element[] } | null };
}

async function treeOf(stored: Uint8Array): Promise<Document> {
  let tree: Document | undefined;
  // The library's builds for Node and for browsers each read one of these keys.
  const input = { buffer: stored, arrayBuffer: stored } as unknown as Parameters<
    typeof mammoth.convertToHtml
  >[0];
  await mammoth.convertToHtml(input, {
    includeEmbeddedStyleMap: false,
    transformDocument(document: Document) {
      tree = document;
      return { ...document, children: [] };
    },
  });
  return tree as Document;
}

class Reader {
  readonly paragraphs: Paragraph[] = [];
  private readonly counts = new Map<unknown, number>();
  private readonly document: Document;
  private readonly album: Album;

  constructor(document: Document, album: Album) {
    this.document = document;
    this.album = album;
  }

  async block(element: Element): Promise<void> {
    const isRow = element.type === "tableRow" && (element.children?.length ?? 0) > 1;
    // A foe's line is often a row of short cells.
    if (element.type === "paragraph" || (isRow && element.children?.every(isShortCell)))
      this.add(element, await this.inline(element, 0));
    else for (const child of element.children ?? []) await this.block(child);
  }

  private add({ styleName, numbering }: Element, text: Styled): void {
    const isTitle = /^title$/i.test(styleName ?? "");
    const kind = isTitle
      ? "title"
      : /^heading/i.test(styleName ?? "")
        ? "heading"
        : numbering
          ? "item"
          : "plain";
    const number = (this.counts.get(numbering) ?? 0) + 1;
    this.counts.set(numbering, number);
    const listed = numbering?.isOrdered ? { list: numbering, number } : undefined;
    // A soft break may be all that parts a section's number from its text.
    const cuts = [...text.plain.matchAll(/(?<=^|\n) *\d+\.? *(?=\n|$)/g)].flatMap(({ index, 0: line }) => [
      index,
      index + line.length,
    ]);
    for (const [at, from] of [0, ...cuts].entries())
      this.paragraphs.push({
        kind,
        text: sliced(text, from, cuts[at]),
        listed: at === 0 ? listed : undefined,
      });
  }

  private async inline(element: Element, outer: number): Promise<Styled> {
    const { type, styleName, children = [] } = element;
    if (type === "text") return styled(element.value ?? "", outer);
    if (type === "tab") return styled(" ", outer);
    if (type === "break") return styled("\n");
    if (type === "image") {
      const bytes = new Uint8Array(await element.readAsArrayBuffer());
      return pictured(
        this.album.embed(element.altText ?? "", element.contentType?.split("/")[1] ?? "", bytes),
      );
    }
    const isEmphasis = element.isItalic || (type === "run" && /emphasis/i.test(styleName ?? ""));
    const isStrong = element.isBold || (type === "run" && /^strong$/i.test(styleName ?? ""));
    const style = outer | (isEmphasis ? EMPHASIS : 0) | (isStrong ? STRONG : 0);
    const note = type === "noteReference" ? this.document.notes.resolve(element)?.body : undefined;
    const parts: Styled[] = [];
    for (const child of note ?? children) parts.push(await this.inline(child, style));
    return joined(
      note ? [styled(" ("), ...parts, styled(")")] : type === "paragraph" ? [...parts, styled(" ")] : parts,
    );
  }
}

const lengthOf = ({ value = "", children = [] }: Element): number =>
  children.reduce((sum, child) => sum + lengthOf(child), value.length);
const isShortCell = (cell: Element): boolean => lengthOf(cell) <= 40;

export async function readDocx(bytes: Uint8Array, album: Album): Promise<Manuscript> {
  try {
    const { stored, numbering } = await unpackDocx(bytes);
    const document = await treeOf(stored);
    const reader = new Reader(document, album);
    await reader.block(document);
    const hasRestarts = /<w:startOverride\b|<w:start w:val="(?!1")\d+"\s*\/>\s*<w:numFmt w:val="decimal/.test(
      numbering,
    );
    return { paragraphs: reader.paragraphs, notes: [], hasRestarts };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = (error as Error).message.split("\n")[0]?.slice(0, 100);
    throw new Refusal(`it is damaged (${cause}); open it in Word, and save it again as .docx`);
  }
}
