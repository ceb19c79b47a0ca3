import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { againstBareNode } from "../commands.ts";
import { costRatio, type Figure } from "../figure.ts";
import { app, medianPair, run, scratch, wallTime } from "../processes.ts";

const PROSE = "The road goes on between wet fields, and a crow keeps you company for a mile. ".repeat(3);

const runOf = (text: string, marks = ""): string =>
  `<w:r><w:rPr>${marks}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

/** Each section has some 110 words, with emphasis, and two ways. */
async function importOf(sections: number): Promise<string[]> {
  const paragraphs = Array.from({ length: sections }, (_, index) => [
    runOf(String(index + 1), "<w:b/>"),
    runOf(PROSE) + runOf("Nobody", "<w:i/>") + runOf(" comes."),
    runOf(PROSE),
    ...(index + 1 < sections
      ? [2, 9].map((step) =>
          runOf(`If you go ${step === 2 ? "left" : "right"}, turn to ${Math.min(sections, index + step)}.`),
        )
      : []),
  ]);
  const body = paragraphs.flat().map((runs) => `<w:p>${runs}</w:p>`);
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  const xml = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body.join("")}</w:body></w:document>`;
  await writer.add("word/document.xml", new TextReader(xml));
  writeFileSync(join(scratch, `${sections}.docx`), await writer.close());
  const args = app("opigs", `import ${sections}.docx`);
  if (run(args).match(/^## /gm)?.length !== sections) throw new Error("sections were lost");
  return args;
}

export async function* importing(): AsyncGenerator<Figure> {
  const [small, large] = [wallTime(await importOf(400)), wallTime(await importOf(4000))];
  yield againstBareNode("400 sections of .docx", small, 50, 5);
  yield costRatio("4,000 against 400", medianPair(3, large, small), "ms", 11);
}
