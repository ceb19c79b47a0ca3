#!/usr/bin/env node
import { complain, print, runApp, stdoutPaint } from "@pelikone/cli-kit";
import { version } from "../package.json";
import { HELP } from "./help.ts";
import { peek, visitPet } from "./keeper.ts";
import { parseRequest, type Request } from "./request.ts";
import { forecastLines } from "./view/forecast.ts";
import { jsonView } from "./view/json.ts";
import { petLines } from "./view/pet.ts";
import { statusLine } from "./view/status.ts";
import type { Scene } from "./visit.ts";
import { english } from "./wording/english.ts";
import { finnish } from "./wording/finnish.ts";

function linesOf(scene: Scene, { view, language }: Request): string[] {
  const say = language === "en" ? english : finnish;
  if (view === "status") return [statusLine(scene.pet, say)];
  if (view === "json") return [jsonView(scene)];
  const paint = stdoutPaint();
  return [
    ...petLines(scene, say, paint),
    ...(view === "forecast" ? forecastLines(scene.pet, say, paint) : []),
  ];
}

async function main(argv: string[]): Promise<number> {
  const request = parseRequest(argv);
  const readOnly = request.view !== "pet" && request.command.type === "look";
  const { status, messages, scene } = readOnly ? peek(request) : await visitPet(request);
  for (const message of messages) complain("eekotsi", message);
  // A closed stdout ends the program inside print.
  process.exitCode = status;
  if (scene) print(...linesOf(scene, request));
  return status;
}

runApp({ name: "eekotsi", version, help: HELP, main });
