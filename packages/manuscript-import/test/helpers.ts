import { readGame } from "@pelikone/opigs-game";
import { mapOf } from "@pelikone/opigs-game/author";
import * as zip from "@zip.js/zip.js";
import { expect } from "vitest";
import { importManuscript } from "../src/index.ts";

export const bytesOf = (source) => (typeof source === "string" ? new TextEncoder().encode(source) : source);

/** Imports a manuscript that must go in. `ways` has each scene's targets, sorted. */
export async function imported(source, options = {}) {
  const made = await importManuscript(bytesOf(source), options);
  expect(made.problem).toBeUndefined();
  const { file } = readGame(made.text);
  const { scenes, ways } = mapOf(file);
  const targets = (index) =>
    ways.filter(({ from, isCall }) => from === index && !isCall).map(({ to }) => scenes[to].name);
  const stepsOf = (name) => file.story.scenes.find((scene) => scene.name === name).steps;
  return {
    ...made,
    file,
    ways: Object.fromEntries(scenes.map(({ name }, index) => [name, [...new Set(targets(index))].sort()])),
    labels: (name) =>
      stepsOf(name)
        .at(-1)
        .options.map(({ label }) => label),
    prose: (name) => stepsOf(name).flatMap((step) => (step.type === "prose" ? step.text : [])),
    todos: (file.story.todos ?? [])
      .map(({ text }) => text)
      .map((text) => text.replace(/(?:^|; )(?:confirm that this is an ending|read the book through).*/, ""))
      .filter(Boolean),
  };
}

export const refusalOf = async (source) => (await importManuscript(bytesOf(source))).problem;

export async function zipOf(parts) {
  const writer = new zip.ZipWriter(new zip.Uint8ArrayWriter(), {
    useWebWorkers: false,
    dataDescriptor: false,
    zip64: false,
  });
  for (const [name, content] of Object.entries(parts))
    await writer.add(name, new zip.Uint8ArrayReader(bytesOf(content)));
  return writer.close();
}

const MAIN = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const DRAWING = "http://schemas.openxmlformats.org/drawingml/2006";
export const PNG = Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 1, 2, 3]);

export const run = (text, marks = "") =>
  `<w:r><w:rPr>${marks}</w:rPr><w:t xml:space="preserve">${text.replace(/[&<>]/g, (each) => `&#${each.charCodeAt(0)};`)}</w:t></w:r>`;
export const paragraph = (runs, list) =>
  `<w:p>${list ? `<w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="${list}"/></w:numPr></w:pPr>` : ""}${runs}</w:p>`;
export const PICTURE = `<w:r><w:drawing><wp:inline><wp:docPr descr="A troll"/><a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="p"/></pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`;

/** A document with the numbered lists 1 and 2, and one picture. */
export const docxOf = (paragraphs, more = {}) =>
  zipOf({
    "word/document.xml": `<w:document ${MAIN} xmlns:r="${OFFICE}" xmlns:wp="${DRAWING}/wordprocessingDrawing" xmlns:a="${DRAWING}/main" xmlns:pic="${DRAWING}/picture"><w:body>${paragraphs.join("")}</w:body></w:document>`,
    "word/numbering.xml": `<w:numbering ${MAIN}>${[1, 2]
      .map(
        (id) =>
          `<w:abstractNum w:abstractNumId="${id}"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl></w:abstractNum><w:num w:numId="${id}"><w:abstractNumId w:val="${id}"/></w:num>`,
      )
      .join("")}</w:numbering>`,
    "word/_rels/document.xml.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="p" Type="${OFFICE}/image" Target="media/a.png"/></Relationships>`,
    "word/media/a.png": PNG,
    ...more,
  });
