// Reads the passages of Twee 3, and of the HTML that Twine 2 publishes.
import { DomUtils, parseDocument } from "htmlparser2";
import { Refusal } from "../limits.ts";

export interface Passage {
  name: string;
  tags: string[];
  text: string;
}

export interface Twine {
  title: string;
  start: string | undefined;
  passages: Passage[];
  /** What the file holds besides its passages. */
  notes: string[];
}

const HEADER = /^((?:\\.|[^\\[{])*)(?:\[((?:\\.|[^\\\]])*)\])?/;
const unescaped = (text: string): string => text.replace(/\\(.)/g, "$1").trim();
const tagsIn = (text = ""): string[] => text.split(/\s+/).filter(Boolean);

/** Nothing if StoryData is broken, and the author is then asked. */
function startIn(json: string): string | undefined {
  try {
    return String(JSON.parse(json).start ?? "Start");
  } catch {
    return undefined;
  }
}

export function readTwee(whole: string): Twine {
  const [before = "", ...chunks] = whole.split(/^::/m);
  const all = chunks.map((chunk): Passage => {
    const [header = "", ...lines] = chunk.split("\n");
    const [, name = "", tags] = HEADER.exec(header) ?? [];
    return {
      name: unescaped(name),
      tags: tagsIn(tags).map(unescaped),
      text: lines.join("\n").replace(/^\\::/gm, "::").trim(),
    };
  });
  const [title, data] = ["StoryTitle", "StoryData"].map((special) =>
    all.find(({ name }) => name === special),
  );
  return {
    title: title?.text ?? "",
    start: startIn(data?.text || "{}"),
    passages: all.filter((each) => each !== title && each !== data),
    notes: [before, data?.text ?? ""],
  };
}

export function readTwineHtml(html: string): Twine {
  const [story, another] = DomUtils.getElementsByTagName("tw-storydata", parseDocument(html));
  if (another)
    throw new Refusal("it is an archive of several stories; in Twine, publish one of them to a file");
  if (!story || !html.includes("</tw-storydata>"))
    throw new Refusal("it ends in the middle of its story; publish it from Twine again");
  const passages = DomUtils.getElementsByTagName("tw-passagedata", story);
  const code = DomUtils.getElementsByTagName((tag) => tag === "script" || tag === "style", story).map(
    (element) => ({
      name: `Story ${element.name}`,
      tags: [element.name === "script" ? "script" : "stylesheet"],
      text: DomUtils.textContent(element).trim(),
    }),
  );
  return {
    title: story.attribs.name ?? "",
    start: passages.find(({ attribs }) => attribs.pid === story.attribs.startnode)?.attribs.name,
    passages: [
      ...passages.map((each) => ({
        name: each.attribs.name ?? "",
        tags: tagsIn(each.attribs.tags),
        text: DomUtils.textContent(each),
      })),
      ...code.filter(({ text }) => text !== ""),
    ],
    notes: [],
  };
}
