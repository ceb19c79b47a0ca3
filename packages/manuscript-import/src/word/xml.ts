// Word's XML, by the names of its elements and attributes without their prefixes.
import { Parser } from "htmlparser2";

export interface Tag {
  name: string;
  attributes: Record<string, string>;
  children: Tag[];
  text: string;
}

const local = (name: string): string => name.slice(name.indexOf(":") + 1);

/** It gives the root. A part that is absent is an empty one. */
export function parseXml(bytes: Uint8Array | undefined): Tag {
  const top: Tag = { name: "", attributes: {}, children: [], text: "" };
  const open = [top];
  new Parser(
    {
      onopentag(name, given): void {
        const attributes = Object.fromEntries(
          Object.entries(given).map(([key, value]) => [local(key), value]),
        );
        const tag = { name: local(name), attributes, children: [], text: "" };
        open.at(-1)?.children.push(tag);
        open.push(tag);
      },
      ontext(text): void {
        (open.at(-1) as Tag).text += text;
      },
      onclosetag(name, isImplied): void {
        if (isImplied && name.endsWith(":body")) throw new Error("its text breaks off");
        open.pop();
      },
    },
    { xmlMode: true },
  ).end(new TextDecoder().decode(bytes));
  return top.children[0] ?? top;
}

export const childAt = (tag: Tag | undefined, ...path: string[]): Tag | undefined =>
  path.reduce((at, name) => at?.children.find((child) => child.name === name), tag);

export const valueAt = (tag: Tag | undefined, ...path: string[]): string | undefined =>
  childAt(tag, ...path)?.attributes.val;

export const childrenNamed = (tag: Tag | undefined, name: string): Tag[] =>
  tag?.children.filter((child) => child.name === name) ?? [];

export function firstBelow(tag: Tag, ...names: string[]): Tag | undefined {
  for (const child of tag.children) {
    const found = names.includes(child.name) ? child : firstBelow(child, ...names);
    if (found) return found;
  }
  return undefined;
}

export const textBelow = (tag: Tag | undefined): string =>
  tag?.name === "t" ? tag.text : (tag?.children.map(textBelow).join("") ?? "");
