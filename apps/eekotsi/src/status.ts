import { print, printable, runApp } from "@pelikone/cli-kit";
import { statusLine } from "@pelikone/eekotsi-game";
import { version } from "../package.json";
import { peek } from "./peek.ts";
import { chooseLanguage, parseRequest } from "./request.ts";

function main(argv: string[]): number {
  const { status, scene, setting } = peek(parseRequest(argv));
  if (scene) print(printable(statusLine(scene.pet, setting.language)));
  return status;
}

chooseLanguage(process.argv);
runApp({ name: "eekotsi", version, help: "", main });
