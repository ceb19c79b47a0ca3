// Makes a draft of a manuscript. This loads only when one is opened.
import { importManuscript, MAX_MANUSCRIPT_BYTES } from "@pelikone/manuscript-import";
import { inLanguage } from "../in-language.ts";
import { tell, tellOnArrival, withdraw } from "../notices.tsx";
import { bytesOf } from "../transfer.tsx";
import { fileNameOf, type PictureFiles } from "./picture-store.ts";

const FINDINGS_SHOWN = 3;

/** undefined, after a message, if it cannot be imported. */
export async function importFile(file: File): Promise<{ text: string; files: PictureFiles } | undefined> {
  const bytes = await bytesOf(file, MAX_MANUSCRIPT_BYTES);
  if (!bytes) return undefined;
  tell(inLanguage(`Importing ${file.name}…`, `Tuodaan tiedostoa ${file.name}…`), "input");
  const links = document.querySelector<HTMLInputElement>("#link-phrase")?.value.split(",");
  const made = await importManuscript(bytes, { name: file.name.replace(/\.\w+$/, ""), links });
  if (!made.ok)
    return void tell(
      `${inLanguage(`${file.name} cannot be imported`, `Tiedostoa ${file.name} ei voi tuoda`)}: ${made.problem}.`,
      "input",
    );
  withdraw("input");
  const findings = made.findings.slice(0, FINDINGS_SHOWN).map(({ message }) => `${message}; `);
  tellOnArrival(
    `Imported ${made.sections} sections and ${made.ways} ways. ${findings.length > 0 ? `Note that ${findings.join("")}the` : "The"} to-dos are a start: read the book through for rules that they miss.`,
    "draft",
  );
  return {
    text: made.text,
    files: new Map(Array.from(made.pictures, ([path, picture]) => [fileNameOf(path), picture])),
  };
}
