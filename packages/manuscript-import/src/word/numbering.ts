// Numbers paragraphs as Word does. Lists that share a definition share their count, until one of them restarts it.
import type { Styles } from "./styles.ts";
import { childAt, childrenNamed, type Tag, valueAt } from "./xml.ts";

/** A `label` is what Word shows before the paragraph. It has a `number` if that is all there is in it. */
export interface Mark {
  list: string;
  label: string;
  number: number | undefined;
  isBullet: boolean;
}

const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const LARGEST_SPELLED = 3999;

function written(number: number, format: string): string {
  if (format === "none") return "";
  if (!/Letter|Roman/.test(format) || number < 1 || number > LARGEST_SPELLED) return String(number);
  let text = format.endsWith("Letter")
    ? String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26))
    : "";
  let left = text ? 0 : number;
  for (const [letters, value] of ROMAN) for (; left >= value; left -= value) text += letters;
  return format.startsWith("upper") ? text.toUpperCase() : text;
}

export class Numbering {
  private readonly lists: Map<string | undefined, Tag>;
  private readonly definitions: Map<string | undefined, Tag>;
  private readonly styles: Styles;
  private readonly counts = new Map<Tag, (number | undefined)[]>();
  private readonly begun = new Set<string>();

  constructor(root: Tag, styles: Styles) {
    this.lists = new Map(childrenNamed(root, "num").map((each) => [each.attributes.numId, each]));
    this.definitions = new Map(
      childrenNamed(root, "abstractNum").map((each) => [each.attributes.abstractNumId, each]),
    );
    this.styles = styles;
  }

  /** Counts a paragraph that has these properties. */
  next(properties: Tag | undefined): Mark | undefined {
    const styles = this.styles.lineOf(valueAt(properties, "pStyle"));
    const inherited = (name: string): string | undefined =>
      [properties, ...styles.map((style) => childAt(style, "pPr"))]
        .map((each) => valueAt(each, "numPr", name))
        .find(Boolean);
    const id = inherited("numId");
    const list = this.lists.get(id);
    const definition = this.definitionOf(list);
    if (!definition) return undefined;
    const ofStyle = childrenNamed(definition, "lvl").find((level) =>
      styles.some(({ attributes }) => attributes.styleId === valueAt(level, "pStyle")),
    );
    const depth = Math.min(
      8,
      Number(valueAt(properties, "numPr", "ilvl") ?? ofStyle?.attributes.ilvl ?? inherited("ilvl")) || 0,
    );
    const at = (parent: Tag | undefined, name: string, wanted: number): Tag | undefined =>
      childrenNamed(parent, name).find(({ attributes }) => Number(attributes.ilvl) === wanted);
    const levelAt = (each: number): Tag | undefined =>
      childAt(at(list, "lvlOverride", each), "lvl") ?? at(definition, "lvl", each);
    const startAt = (each: number): number => Number(valueAt(levelAt(each), "start") ?? 1);
    const formatAt = (each: number): string => valueAt(levelAt(each), "numFmt") ?? "decimal";

    const counts = this.counts.get(definition)?.slice(0, depth + 1) ?? [];
    const restart = this.begun.has(`${id} ${depth}`)
      ? undefined
      : valueAt(at(list, "lvlOverride", depth), "startOverride");
    const number = restart ? Number(restart) : (counts[depth] ?? startAt(depth) - 1) + 1;
    counts[depth] = number;
    this.counts.set(definition, counts);
    this.begun.add(`${id} ${depth}`);

    const pattern = valueAt(levelAt(depth), "lvlText") ?? `%${depth + 1}.`;
    const label = pattern.replace(/%([1-9])/g, (_, own) =>
      written(counts[own - 1] ?? startAt(own - 1), formatAt(own - 1)),
    );
    const isNumber = label.match(/\d+/g)?.join() === String(number);
    return {
      list: `${definition.attributes.abstractNumId} ${depth}`,
      label,
      number: isNumber ? number : undefined,
      isBullet: formatAt(depth) === "bullet",
    };
  }

  /** One may only point to a style, whose own list has the levels. */
  private definitionOf(list: Tag | undefined): Tag | undefined {
    const own = (each: Tag | undefined): Tag | undefined =>
      each && this.definitions.get(valueAt(each, "abstractNumId"));
    const [style] = this.styles.lineOf(valueAt(own(list), "numStyleLink"));
    return (style && own(this.lists.get(valueAt(style, "pPr", "numPr", "numId")))) ?? own(list);
  }
}
