import { inLanguage, print, printable, safeJson, statusOf } from "@pelikone/cli-kit";
import { outlookOf, reportOf, viewOf } from "@pelikone/eekotsi-game";
import { forecastLines } from "./chart.ts";
import { ENGLISH_HELP, FINNISH_HELP } from "./help.ts";
import { peek } from "./peek.ts";
import { petLines } from "./pet-lines.ts";
import { chooseLanguage, parseRequest, type Request } from "./request.ts";
import { graveyardOf, visitOnDisk } from "./visit-on-disk.ts";

function run(request: Request): number {
  const { view, command } = request;
  if (view === "graveyard") {
    print(...graveyardOf(request).lines.map(printable));
    return 0;
  }
  const { status, scene, setting } = view !== "pet" && command.type === "look" ? peek(request) : visitOnDisk(request);
  if (!scene) return status;
  const outlook = view === "forecast" && outlookOf(scene.pet, setting);
  if (view === "json") print(safeJson(reportOf(scene, setting)));
  else print(...petLines(viewOf(scene, setting), setting), ...(outlook ? forecastLines(outlook, setting, !scene.care) : []));
  return status;
}

export function main(argv: string[]): number {
  chooseLanguage(argv);
  try {
    return run(parseRequest(argv));
  } catch (error) {
    // This bundle has its own copy of the error classes, so it reports its failures itself.
    return statusOf("eekotsi", error);
  }
}

export function help(argv: string[]): string {
  chooseLanguage(argv);
  return inLanguage(ENGLISH_HELP, FINNISH_HELP);
}
