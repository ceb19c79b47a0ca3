// Files, in and out.
import type { JSX } from "preact";
import { inLanguage } from "./in-language.ts";
import { tell } from "./notices.tsx";

export function downloadAs(name: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A plain name for a file, made of a title. */
export const stemOf = (title: string): string =>
  title
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .toLowerCase()
    .slice(0, 60) || "game";

export const download = (title: string, ending: string, content: string | Uint8Array): void =>
  downloadAs(stemOf(title) + ending, content);

/** undefined, after a message, if the file is too large or cannot be read. */
export async function bytesOf(file: File, limit: number): Promise<Uint8Array | undefined> {
  try {
    if (file.size <= limit) return new Uint8Array(await file.arrayBuffer());
    tell(
      `${file.name} ${inLanguage("is larger than the limit of", "ylittää kokorajan")} ${limit / 2 ** 20} MiB.`,
      "input",
    );
  } catch {
    tell(inLanguage(`${file.name} cannot be read.`, `Tiedostoa ${file.name} ei voi lukea.`), "input");
  }
  return undefined;
}

export function FileButton({ label, onFile }: { label: string; onFile: (file: File) => void }): JSX.Element {
  const chosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = "";
  };
  return (
    <label class="button">
      {label}
      <input type="file" class="unseen" onChange={chosen} />
    </label>
  );
}
