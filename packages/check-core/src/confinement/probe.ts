// Proves a sandbox by trying, from inside it, what it must prevent.
import { once } from "node:events";
import { existsSync, readdirSync, statSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { basename, join } from "node:path";
import { causeOf, ifPossible } from "@pelikone/cli-kit";
import type { Command } from "../running/command.ts";
import { DEFAULT_LIMITS } from "../running/limits.ts";
import { type Run, runProgram } from "../running/run-program.ts";
import { BASH } from "../running/supervisor.ts";
import { inTemporaryFolder } from "../running/temporary-folder.ts";
import type { Confinement } from "./confinement.ts";

const SECONDS = 30;
const HOLDS = "holds\n";
const PROBE = `
exec 2>/dev/null
outside=$1 port=$2; shift 2
echo >own || { echo "a program cannot write in its own folder"; exit; }
[ -n "$outside" ] && echo >"$outside/written"
[ -n "$port" ] && (: <>"/dev/tcp/127.0.0.1/$port") && { echo "a program can use the network"; exit; }
for file; do read -r -n 1 <"$file" && { echo "a program can read $file"; exit; }; done
printf '${HOLDS}'`;
/** Those that are known to answer to --version, and to do nothing else. */
const KNOWN_TOOL = /^(?:python[\d.]*|pypy\d*|node|javac?|gcc|g\+\+|clang(?:\+\+)?|rustc|ruby|ghc|perl|php)$/;

const run = (command: Omit<Command, "home">): Promise<Run> =>
  inTemporaryFolder({}, (folder) =>
    runProgram({ command: { ...command, home: folder }, args: [], folder, seconds: SECONDS }, ""),
  );

/** A file at this path or in it. */
function sampleOf(path: string): string[] {
  if (!ifPossible(() => statSync(path).isDirectory())) return [path];
  const [first] = ifPossible(() => readdirSync(path)) ?? [];
  return first === undefined ? [] : sampleOf(join(path, first));
}

async function tryFrom(confinement: Confinement, args: string[]): Promise<string | undefined> {
  const words = [BASH as string, "--norc", "-pc", PROBE, "probe", ...args];
  try {
    const { stdout, mishap } = await run({
      words,
      typed: "the sandbox",
      confinement,
      limits: DEFAULT_LIMITS,
    });
    return stdout === HOLDS ? undefined : stdout.trim() || mishap || "it ran nothing";
  } catch (error) {
    return causeOf(error);
  }
}

/** Why these files are not safe from a program, if they are not. */
export const faultInHiding = (
  confinement: Confinement,
  secret: readonly string[],
): Promise<string | undefined> => tryFrom(confinement, ["", "", ...secret.flatMap(sampleOf)]);

/** Why the sandbox cannot be trusted, if it cannot. */
export async function faultIn(
  confinement: Confinement,
  secret: readonly string[],
): Promise<string | undefined> {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  // A machine with no loopback has no network to guard.
  const port = await once(server, "listening").then(
    () => String((server.address() as AddressInfo).port),
    () => "",
  );
  return inTemporaryFolder({ secret: "secret\n" }, async (outside) => {
    const files = [join(outside, "secret"), ...secret.flatMap(sampleOf)];
    const fault = await tryFrom(confinement, [outside, port, ...files]);
    return existsSync(join(outside, "written")) ? "a program can write outside its folder" : fault;
  }).finally(() => server.close());
}

/** Why a language's tool that works outside the sandbox fails inside it. Every student would get 0 for that. */
export async function faultOfTool(confinement: Confinement, tool: string): Promise<string | undefined> {
  if (!KNOWN_TOOL.test(basename(tool)) || tool.startsWith(".")) return undefined;
  const complaintOf = (sandbox?: Confinement): Promise<string | undefined> =>
    run({ words: [tool, "--version"], confinement: sandbox }).then(
      ({ status, stderr }) => (status === 0 ? undefined : (stderr.trim().split("\n")[0] ?? "")),
      causeOf,
    );
  const complaint = await complaintOf(confinement);
  if (complaint === undefined || (await complaintOf()) !== undefined) return undefined;
  return `${tool} does not work in the sandbox (${complaint}); give the folder that it needs with --share`;
}
