import { childAt, childrenNamed, type Tag, valueAt } from "./xml.ts";

/** A document's styles, each of which may build on another. */
export class Styles {
  private readonly byId: Map<string | undefined, Tag>;

  constructor(root: Tag) {
    this.byId = new Map(childrenNamed(root, "style").map((style) => [style.attributes.styleId, style]));
  }

  /** The style and those that it builds on, the nearest first. */
  lineOf(id: string | undefined): Tag[] {
    const line = new Set<Tag>();
    for (
      let style = this.byId.get(id);
      style && !line.has(style);
      style = this.byId.get(valueAt(style, "basedOn"))
    )
      line.add(style);
    return [...line];
  }

  nameOf(id: string | undefined): string {
    return valueAt(this.byId.get(id), "name") ?? id ?? "";
  }

  /** Whether a switch such as bold is on for a run, by its own properties or by these styles. */
  isOn(name: string, properties: Tag | undefined, ...ids: (string | undefined)[]): boolean {
    const all = [properties, ...ids.flatMap((id) => this.lineOf(id)).map((style) => childAt(style, "rPr"))];
    const found = all.map((each) => childAt(each, name)).find(Boolean);
    return found !== undefined && !/^(?:0|false|off)$/.test(found.attributes.val ?? "");
  }
}
