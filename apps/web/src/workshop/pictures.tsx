import { MAX_PICTURE_BYTES } from "@pelikone/opigs-game/author";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { tell, withdraw } from "../notices.tsx";
import { bytesOf, downloadAs, FileButton } from "../transfer.tsx";
import type { Editor } from "./editor.ts";
import type { usePictures } from "./picture-store.ts";

const PICTURE_NAME = /\.(?:png|jpe?g|webp)$/i;

/** A draft's pictures. One that is dropped anywhere on the page is added too. */
export function Pictures({
  kept: [files, change],
  editor,
}: {
  kept: ReturnType<typeof usePictures>;
  editor: Editor;
}): JSX.Element {
  async function add(file: File): Promise<void> {
    withdraw("input");
    if (!PICTURE_NAME.test(file.name))
      return tell(`${file.name} is not a PNG, JPEG or WebP picture.`, "input");
    const bytes = await bytesOf(file, MAX_PICTURE_BYTES);
    const name = file.name.normalize();
    if (bytes && (!files.has(name) || confirm(`Replace this draft's picture ${name}?`)))
      await change((all) => all.set(name, bytes));
  }
  useEffect(() => {
    const dropped = async (event: Event): Promise<void> => {
      const chosen = (event as CustomEvent<File[]>).detail;
      if (!chosen.every(({ name, type }) => PICTURE_NAME.test(name) || type.startsWith("image/"))) return;
      event.preventDefault();
      for (const file of chosen) await add(file);
    };
    addEventListener("files", dropped);
    return () => removeEventListener("files", dropped);
  });
  const action = (label: string, name: string, act: () => void): JSX.Element => (
    <button type="button" class="quiet" aria-label={`${label} ${name}`} onClick={act}>
      {label}
    </button>
  );
  return (
    <>
      <p>
        Show a picture with <code>![what it shows](name.png)</code>. It is a PNG, JPEG or WebP file of up to 2
        MiB, and is kept with this draft.
      </p>
      <ul class="shelf">
        {Array.from(files, ([name, bytes]) => (
          <li key={name}>
            <div>{name}</div>
            {action("Insert", name, () =>
              editor.insertParagraph(`![Picture](${/[ ()]/.test(name) ? `<${name}>` : name})`),
            )}
            {action("Download", name, () => downloadAs(name, bytes))}
            {action(
              "Delete",
              name,
              () => confirm(`Delete ${name} for good?`) && change((all) => all.delete(name)),
            )}
          </li>
        ))}
      </ul>
      <p>
        <FileButton label="Add a picture" onFile={add} />
      </p>
    </>
  );
}
