// Finds this machine's sandbox, and gives it only when it is proved.
import { existsSync } from "node:fs";
import { onPath } from "../running/command.ts";
import { BASH } from "../running/supervisor.ts";
import { bubblewrap } from "./bubblewrap.ts";
import type { Confinement } from "./confinement.ts";
import { faultIn } from "./probe.ts";
import { SANDBOX_EXEC, seatbelt } from "./seatbelt.ts";
import { type Access, viewOf } from "./view.ts";

/** `lack` says why there is none, and how to get one. */
export type Sandbox = { confinement: Confinement; lack?: never } | { confinement?: never; lack: string };

const INSTALLERS: [program: string, command: string][] = [
  ["apt-get", "sudo apt-get install"],
  ["dnf", "sudo dnf install"],
  ["pacman", "sudo pacman -S"],
  ["zypper", "sudo zypper install"],
  ["apk", "sudo apk add"],
];
const UBUNTU_RESTRICTION = "kernel.apparmor_restrict_unprivileged_userns";

function howToInstall(name: string): string {
  const [, command = "sudo apt-get install"] = INSTALLERS.find(([program]) => onPath(program)) ?? [];
  return `get it with: ${command} ${name}`;
}

function howToMend(): string {
  if (process.platform === "darwin")
    return "run the checker from a plain terminal, outside any other sandbox";
  if (existsSync("/.dockerenv")) return "a container allows it when started with: docker run --privileged";
  if (existsSync(`/proc/sys/${UBUNTU_RESTRICTION.replace(".", "/")}`))
    return `allow it with: sudo sysctl ${UBUNTU_RESTRICTION}=0`;
  return `it needs user namespaces and bubblewrap 0.5 or later; ${howToInstall("bubblewrap")}`;
}

export async function sandboxFor(access: Access): Promise<Sandbox> {
  if (process.platform === "win32")
    return { lack: "Windows has no sandbox for this; get Linux with: wsl --install" };
  const program = process.platform === "darwin" ? SANDBOX_EXEC : onPath("bwrap");
  if (!program) return { lack: `bubblewrap is not installed; ${howToInstall("bubblewrap")}` };
  if (!BASH) return { lack: `the sandbox needs bash; ${howToInstall("bash")}` };
  const view = viewOf(access);
  const confinement = program === SANDBOX_EXEC ? seatbelt(view) : bubblewrap(program, view);
  const fault = await faultIn(confinement, access.secret);
  return fault ? { lack: `the sandbox does not hold (${fault}); ${howToMend()}` } : { confinement };
}
