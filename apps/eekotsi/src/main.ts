#!/usr/bin/env node
// A shell prompt runs this many times a minute, so all that --status does not need is in the bundle "full".
import { print, printable, runApp, siblingBundle } from "@pelikone/cli-kit";
import { statusLine } from "@pelikone/eekotsi-game";
import { version } from "../package.json";
import type * as Full from "./full.ts";
import { peek } from "./peek.ts";
import { chooseLanguage, parseRequest } from "./request.ts";

const full = (): typeof Full => siblingBundle("full");

function main(argv: string[]): number {
  if (!argv.includes("--status")) return full().main(argv);
  const request = parseRequest(argv);
  if (request.view !== "status") return full().main(argv);
  const { status, scene } = peek(request);
  if (scene) print(printable(statusLine(scene.pet, request.setting().language)));
  return status;
}

chooseLanguage(process.argv);
runApp({ name: "eekotsi", version, help: () => full().help(process.argv), main });
