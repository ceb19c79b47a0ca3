import { expect, test } from "vitest";
import { imported, refusalOf } from "./helpers.ts";

const PASSAGES = {
  "A: the door":
    "It is //shut//. [[Knock->B]] or [[b<-wait]].\n[[Leave|C]]\n[[[D]]]\n[[Pay|E][$gold -= 1]]\n[[Help|https://example.org]]",
  B: "(set: $key to (either: 1, 2))A key.\n<<if $key>>[[Go on->C]]<</if>>",
  b: '<a data-passage="Gone">Jump</a>',
  C: "You have won.",
  D: "You are dead.",
  E: "[img[map.png][C]]",
};
const escaped = (text) => text.replace(/[&<>"]/g, (each) => `&#${each.charCodeAt(0)};`);
const entries = Object.entries(PASSAGES).reverse();
const TWEE = `:: StoryTitle\nDoors\n\n:: StoryData\n{"start": "A: the door"}\n\n${entries.map(([name, text]) => `:: ${name} [tag] {"position":"1,1"}\n${text}\n`).join("\n")}`;
const HTML = `<html><script>"<tw-storydata name=x>"</script><tw-storydata name="Doors" startnode="5">${entries
  .map(([name, text], pid) => `<tw-passagedata pid="${pid}" name="${name}">${escaped(text)}</tw-passagedata>`)
  .join("")}</tw-storydata></html>`;

test.each([
  ["Twee", TWEE],
  ["HTML", HTML],
])("%s gives every form of link, and marks its macros", async (_, source) => {
  const book = await imported(source);
  expect(book.file.story.title).toBe("Doors");
  expect(Object.entries(book.ways)).toEqual([
    ["A the door", ["B 2", "C", "D", "E", "b"]],
    ["E", ["C"]],
    ["D", []],
    ["C", []],
    ["b", ["Gone"]],
    ["B 2", ["C"]],
    ["Gone", []],
  ]);
  expect(book.labels("A the door")).toEqual(["Knock", "wait", "Leave", "D", "Pay"]);
  expect(book.prose("A the door")).toEqual(["It is *shut*. Knock or wait.", "Help (https://example.org)"]);
  expect(book.prose("B 2")).toEqual(["A key.", "Go on"]);
  expect(book.prose("E")).toEqual(["![Picture](map.png)"]);
  expect(book.todos).toEqual([
    expect.stringContaining('"[[Pay|E][$gold -= 1]]"'),
    expect.stringContaining('"(set: $key to (either: 1, 2))", "<<if $key>>"'),
    'there is no passage "Gone", and a way leads to it from passage "b"',
  ]);
});

test("a repeated passage and a script are kept", async () => {
  const book = await imported(":: Start\n[[A]]\n:: A\nOne.\n:: A\nTwo.\n:: Code [script]\nlet secret;\n");
  expect(book.prose("A 2")).toEqual(["Two."]);
  expect(book.text).toContain("// let secret;");
});

test("a page that is cut short is refused", async () => {
  expect(await refusalOf(HTML.slice(0, -80))).toContain("ends in the middle");
});

test.each([
  ['(link-goto: "Open :)", "A")(link-goto: "B")', ["Open :)", "B"], []],
  [
    '(link: "Jump")[\n(set: $a to "[[X]]")\n(go-to: "A")\n](if: $bag\'s length > 1)[[[Buy->B]]]',
    ["Jump", "Buy"],
    [],
  ],
  [
    '<<link "Up" "A">><</link>> <<button "Down">>\n<<set $a to [[1,2]]>><<goto "B">><</button>>',
    ["Up", "Down"],
    [],
  ],
  ["<<link [[Up|A]]>><</link>>[[Down|B][$b to $c[1]]] [[Back|previous()]]", ["Up", "Down"], []],
  [
    "Hi.<!-- [[X]]\n -->/* [[X]] */<style>\np { color: red }</style><script>\nlet a = [[1]]</script>`[[X]]`\n[[A]] [[B]]",
    ["A", "B"],
    ["Hi."],
  ],
  ['<div class="x">Tom &amp; Jerry<br></div>\n[[A]] [[B]]', ["A", "B"], ["Tom & Jerry"]],
])("%j has its two ways, and no code in its prose", async (text, labels, prose) => {
  const book = await imported(
    `:: StoryData\n{"start": "K\\u00e4"}\n:: A\nYou have won.\n:: B\nYou are dead.\n:: Kä\n${text}\n`,
  );
  expect([Object.entries(book.ways)[0], book.labels("Kä"), book.prose("Kä")]).toEqual([
    ["Kä", ["A", "B"]],
    labels,
    prose,
  ]);
  expect(book.todos.length).toBe(Number(/\$|script/.test(text)));
});
