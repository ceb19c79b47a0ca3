import { readGame } from "@pelikone/opigs-game";
import { MAX_PICTURE_BYTES, picturesOf, pictureType } from "@pelikone/opigs-game/author";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { tell, withdraw } from "../notices.tsx";
import { bytesOf, downloadAs, FileButton } from "../transfer.tsx";
import type { Editor } from "./editor.ts";
import type { usePictures } from "./picture-store.ts";

const PICTURE_NAME = /\.(?:png|jpe?g|webp)$/i;

/** In a language for which we have no word, the file's name is the best guess. */
const usualDescription = (language = "en", name: string): string =>
  ({ en: "Picture", fi: "Kuva" })[language.toLowerCase().replace(/-.*/, "")] ??
  name.replace(PICTURE_NAME, "").replace(/[^\p{L}\p{M}\p{N}]+/gu, " ");

/** Puts a picture below the cursor's paragraph if the story can have one there, and otherwise under the heading above. */
function insert(name: string, editor: Editor): void {
  const lines = editor.text.split("\n");
  const story = readGame(editor.text);
  const language = story.ok && story.file.kind === "story" ? story.file.story.language : undefined;
  const picture = `![${usualDescription(language, name)}](${/[ ()]/.test(name) ? `<${name}>` : name})`;
  const isProse = (line = ""): boolean => /^\s*[^\s@#/|-]/.test(line);
  const below = (line: number): string => lines.toSpliced(line, 0, "", picture, "").join("\n");
  let line = editor.line;
  while (isProse(lines[line - 1]) && isProse(lines[line])) line++;
  const read = readGame(below(line));
  const fits = read.ok && picturesOf(read.file).size > 0 && !/^\s*@ *print/i.test(lines[line - 1] ?? "");
  if (!fits)
    line =
      Math.max(
        lines.findIndex((each) => /^\s*#/.test(each)),
        lines.slice(0, line).findLastIndex((each) => /^\s*#/.test(each)),
      ) + 1;
  editor.replaceText(below(line));
  editor.goTo(line + 2, 1, false);
}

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
    const bytes = await bytesOf(file, MAX_PICTURE_BYTES);
    if (bytes && !(PICTURE_NAME.test(file.name) && pictureType(bytes)))
      return tell(`${file.name} is not a PNG, JPEG or WebP picture.`, "input");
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
            {action("Insert", name, () => insert(name, editor))}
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
