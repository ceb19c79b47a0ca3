import { inLanguage, print, printable, runApp, safeJson } from "@pelikone/cli-kit";
import { outlookOf, reportOf, statusLine, viewOf } from "@pelikone/eekotsi-game";
import { version } from "../package.json";
import { forecastLines } from "./chart.ts";
import { ENGLISH_HELP, FINNISH_HELP } from "./help.ts";
import { peek } from "./peek.ts";
import { petLines } from "./pet-lines.ts";
import { chooseLanguage, parseRequest } from "./request.ts";
import { graveyardOf, visitOnDisk } from "./visit-on-disk.ts";

function main(argv: string[]): number {
  const request = parseRequest(argv);
  const { view, command } = request;
  if (view === "graveyard") {
    print(...graveyardOf(request).lines.map(printable));
    return 0;
  }
  const { status, scene, setting } =
    view !== "pet" && command.type === "look" ? peek(request) : visitOnDisk(request);
  if (!scene) return status;
  const outlook = view === "forecast" && outlookOf(scene.pet, setting);
  if (view === "status") print(printable(statusLine(scene.pet, setting.language)));
  else if (view === "json") print(safeJson(reportOf(scene, setting)));
  else
    print(
      ...petLines(viewOf(scene, setting), setting),
      ...(outlook ? forecastLines(outlook, setting, !scene.care) : []),
    );
  return status;
}

chooseLanguage(process.argv);
runApp({ name: "eekotsi", version, help: inLanguage(ENGLISH_HELP, FINNISH_HELP), main });
