import { fromBase64 } from "@exodus/bytes/base64.js";

const INLINE = /^data:image\/(\w+)[^,]*;base64,(.*)$/s;

/** The pictures of a manuscript, numbered in the order met. */
export class Album {
  /** Those that were inside it, by their new paths. */
  readonly files: Map<string, Uint8Array> = new Map();
  private readonly marks: string[] = [];
  private readonly folder: string;

  constructor(name: string) {
    this.folder = `${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").slice(0, 60)}-pictures`.replace(/^-/, "");
  }

  /** Gives the picture's number. */
  embed(description: string, type: string, bytes: Uint8Array): number {
    const path = `${this.folder}/${this.files.size + 1}.${type.replace(/\W/g, "").slice(0, 8) || "bin"}`;
    this.files.set(path, bytes);
    return this.refer(description, path);
  }

  refer(description: string, path: string): number {
    const [, type = "", content] = INLINE.exec(path) ?? [];
    if (content !== undefined) return this.embed(description, type, decoded(content));
    const words = description.replace(/[\s\p{Cc}]+/gu, " ").replace(/[\\*_[\]]/g, "\\$&");
    return this.marks.push(`![${words.trim()}](${/[ ()]/.test(path) ? `<${path}>` : path})`) - 1;
  }

  markdownOf(picture: number): string {
    return this.marks[picture] ?? "";
  }
}

/** A damaged picture becomes an empty file, which `check` then names. */
function decoded(base64: string): Uint8Array {
  try {
    return fromBase64(base64);
  } catch {
    return new Uint8Array();
  }
}
