// Linux's sandbox: an empty file system into which the view is mounted, with processes and a network of its own.
import { spawnSync } from "node:child_process";
import { lstatSync, readlinkSync, statSync } from "node:fs";
import { release } from "node:os";
import { dirname } from "node:path";
import { ifPossible } from "@pelikone/cli-kit";
import { MIB } from "../running/limits.ts";
import { homeBeside } from "../running/temporary-folder.ts";
import { type Cell, type Confinement, holds, type View } from "./confinement.ts";
import { asOtherUser, isRoot } from "./other-user.ts";

/** /tmp and /dev/shm are kept in memory. */
const SCRATCH_BYTES = 256 * MIB;
const APART = ["--unshare-ipc", "--unshare-pid", "--unshare-uts", "--unshare-net"];
/** Root keeps only what it needs to become the other user. */
const AS_ROOT = ["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"];

const ancestorsOf = (path: string): string[] =>
  dirname(path) === "/" ? [] : [...ancestorsOf(dirname(path)), dirname(path)];

/** Linux counts processes by user namespace since 5.14. */
const countsByNamespace = (): boolean => release().localeCompare("5.14", "en", { numeric: true }) >= 0;

function mountOf(path: string, isHidden: boolean): string[] {
  if (isHidden) return statSync(path).isDirectory() ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
  // What is there now may be gone when a program starts, as entries of /tmp often are.
  return lstatSync(path).isSymbolicLink()
    ? ["--symlink", readlinkSync(path), path]
    : ["--ro-bind-try", path, path];
}

/** The innermost of the view's paths decides about what lies in it, so they are mounted from the outside in. */
function mountsOf({ readable, hidden }: View): { words: string[]; isShown(path: string): boolean } {
  const mounted: { path: string; isHidden: boolean }[] = [];
  const isShown = (path: string): boolean =>
    mounted.findLast((outer) => holds(outer.path, path))?.isHidden === false;
  const words: string[] = [];
  const made = new Set<string>(["/tmp"]);
  for (const path of [...new Set([...readable, ...hidden])].sort((a, b) => a.length - b.length)) {
    const isHidden = hidden.includes(path);
    const mount = isShown(path) === isHidden && ifPossible(() => mountOf(path, isHidden));
    if (!mount) continue;
    // Left to itself, bubblewrap would give these the rights that they have outside.
    for (const folder of ancestorsOf(path).filter((each) => !isShown(each) && !made.has(each))) {
      words.push("--dir", folder);
      made.add(folder);
    }
    words.push(...mount);
    mounted.push({ path, isHidden });
  }
  return { words, isShown };
}

export function bubblewrap(program: string, view: View): Confinement {
  const knows = spawnSync(program, ["--help"], { encoding: "utf8" }).stdout ?? "";
  const size = knows.includes("--size") ? ["--size", String(SCRATCH_BYTES)] : [];
  const scratch = (path: string): string[] => ["--perms", "1777", ...size, "--tmpfs", path];
  const mounts = mountsOf(view);
  const common = [
    ...[program, "--die-with-parent", "--as-pid-1", ...APART, ...(isRoot() ? AS_ROOT : ["--unshare-user"])],
    ...["--proc", "/proc", "--dev", "/dev", ...scratch("/dev/shm"), ...scratch("/tmp"), ...mounts.words],
  ];
  function enclose(folder: string): Cell {
    const other = isRoot() ? asOtherUser(folder) : undefined;
    const above = ancestorsOf(folder).flatMap((each) => (mounts.isShown(each) ? [] : ["--dir", each]));
    const own = [folder, homeBeside(folder)].flatMap((path) => ["--bind", path, path]);
    const closing = ["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/"];
    return {
      words: [...common, ...above, ...own, ...closing, ...(other?.words ?? [])],
      user: other?.user,
      isCountedAlone: other !== undefined || countsByNamespace(),
      endsTogether: true,
      release: () => other?.release(),
    };
  }
  return { enclose };
}
