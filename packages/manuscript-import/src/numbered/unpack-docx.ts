import * as zip from "@zip.js/zip.js/lib/zip-core-native.js";
import { MAX_PARTS, MAX_UNPACKED_BYTES, MAX_XML_BYTES, Refusal, refuseOver } from "../limits.ts";

const sizeOf = (entries: zip.Entry[]): number =>
  entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);

/**
 * The same .docx with nothing compressed, and the text of its numbering. The document's reader unpacks with no limit, so it
 * is given only what has passed ours; the zip library refuses a part that is larger than it says.
 */
export async function unpackDocx(bytes: Uint8Array): Promise<{ stored: Uint8Array; numbering: string }> {
  zip.configure({ useWebWorkers: false });
  const parts: zip.FileEntry[] = [];
  for await (const entry of new zip.ZipReader(new zip.Uint8ArrayReader(bytes)).getEntriesGenerator())
    if (!entry.directory && parts.push(entry) > MAX_PARTS)
      throw new Refusal(`it has more parts than the limit of ${MAX_PARTS}`);
  if (!parts.some(({ filename }) => filename.startsWith("word/")))
    throw new Refusal("it is a zip with no Word document in it; save the manuscript as .docx");
  refuseOver(sizeOf(parts), MAX_UNPACKED_BYTES, "it unpacks to");
  const isXml = ({ filename }: zip.Entry): boolean => !/\/(?:media|fonts|embeddings)\//.test(filename);
  refuseOver(sizeOf(parts.filter(isXml)), MAX_XML_BYTES, "its text unpacks to");
  const writer = new zip.ZipWriter(new zip.Uint8ArrayWriter(), { level: 0, zip64: false });
  let numbering = "";
  for (const part of parts) {
    const content = await part.getData(new zip.Uint8ArrayWriter(), { checkSignature: true });
    if (part.filename === "word/numbering.xml") numbering = new TextDecoder().decode(content);
    await writer.add(part.filename, new zip.Uint8ArrayReader(content));
  }
  return { stored: await writer.close(), numbering };
}
