import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { causeOf, errorCode, readInput } from "@pelikone/cli-kit";
import type { GameFile } from "@pelikone/opigs-game";
import { loadPictures, MAX_PICTURE_BYTES, pictureName } from "@pelikone/opigs-game/author";
import { isFile } from "./inputs.ts";

/** A story cannot hold an unusual space, which the name of a screenshot may have. */
function entryIn(folder: string, name: string): string {
  const found = existsSync(join(folder, name))
    ? name
    : readdirSync(folder).find((each) => pictureName(each) === pictureName(name));
  return join(folder, found ?? name);
}

/** The pictures of the story that was read from `name`, and the files that they came from. No link leads out of its folder. */
export function picturesBeside(
  name: string,
  file: GameFile,
): ReturnType<typeof loadPictures> & { paths: string[] } {
  const paths: string[] = [];
  const loaded = loadPictures(file, (path) => {
    try {
      const folder = realpathSync(dirname(name));
      const real = realpathSync(path.split("/").reduce(entryIn, folder));
      const inside = relative(folder, real);
      if (inside.split(sep)[0] === ".." || isAbsolute(inside))
        return { problem: "it is a link that leads out of the story's folder" };
      if (!isFile(real)) return { problem: "it is not a file" };
      paths.push(real);
      return readInput(real, MAX_PICTURE_BYTES);
    } catch (error) {
      return { problem: errorCode(error) === "ENOENT" ? "there is no such file" : causeOf(error) };
    }
  });
  return { ...loaded, paths };
}
