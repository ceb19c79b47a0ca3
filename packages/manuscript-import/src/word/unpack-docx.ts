import * as zip from "@zip.js/zip.js/lib/zip-core-native.js";
import { MAX_PARTS, MAX_UNPACKED_BYTES, MAX_XML_BYTES, Refusal, refuseOver } from "../limits.ts";

const sizeOf = (entries: zip.Entry[]): number =>
  entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);

/** The parts by their paths. The zip library refuses one that is larger than it says. */
export async function unpackDocx(bytes: Uint8Array): Promise<Map<string, Uint8Array>> {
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
  const contents = new Map<string, Uint8Array>();
  for (const part of parts)
    contents.set(part.filename, await part.getData(new zip.Uint8ArrayWriter(), { checkSignature: true }));
  return contents;
}
