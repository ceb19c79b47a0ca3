// A link that holds a whole game: "#/game/1.", and the text gzipped, in base64url. The 1 is the format's version.
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { MAX_ADVENTURE_BYTES } from "@pelikone/adventure-parser";

const VERSION = 1;
/** Firefox refuses an address of over 1 MiB. */
export const MAX_LINK_LENGTH = 1_000_000;

/** Why a link does not open, in English and in Finnish. */
export const PROBLEMS = {
  newer: ["This link was made by a newer Pelikone.", "Linkki on tehty uudemmalla Pelikoneella."],
  large: [
    "This link unpacks to more than the limit of a file, 16 MiB.",
    "Linkin sisältö ylittää tiedoston kokorajan, 16 MiB.",
  ],
  damaged: [
    "This link is damaged. It may have been cut short on its way, so ask for it again, or for the game as a file.",
    "Linkki on vioittunut. Se on voinut katketa matkalla, joten pyydä se uudelleen tai peli tiedostona.",
  ],
} satisfies Record<string, [string, string]>;

export async function linkTo(text: string, page: string): Promise<string> {
  const packed = await new Response(
    new Blob([text]).stream().pipeThrough(new CompressionStream("gzip")),
  ).arrayBuffer();
  return `${page.replace(/#.*/, "")}#/game/${VERSION}.${toBase64url(new Uint8Array(packed))}`;
}

export async function unpack(
  fragment: string,
): Promise<{ text: string } | { problem: keyof typeof PROBLEMS }> {
  // In a message, a link often takes along the punctuation that follows it.
  const [, version, data = ""] = /^(\d+)\.([\w-]*)/.exec(fragment) ?? [];
  if (Number(version) > VERSION) return { problem: "newer" };
  const chunks: BlobPart[] = [];
  try {
    const reader = new Blob([fromBase64url(data)])
      .stream()
      .pipeThrough(new DecompressionStream("gzip"))
      .getReader();
    for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      if (size > MAX_ADVENTURE_BYTES) return { problem: "large" };
      chunks.push(next.value);
    }
    return { text: await new Blob(chunks).text() };
  } catch {
    return { problem: "damaged" };
  }
}
