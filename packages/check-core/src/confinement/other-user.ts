// Root reads every file and is exempt from the limit on processes, so under root each run gets a user of its own.
import { randomInt } from "node:crypto";
import { chmodSync, lchownSync, lstatSync, readdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { beforeLeaving, ifPossible } from "@pelikone/cli-kit";
import { onPath } from "../running/command.ts";
import { homeBeside } from "../running/temporary-folder.ts";
import { inside } from "../work/files.ts";
import type { Cell } from "./confinement.ts";

/** Ids that no distribution gives out, and that a container's range still has. */
const [FIRST_USER, LAST_USER] = [60_578, 61_183];
const [OWNERS_RIGHTS, OTHERS_WRITE, STICKY] = [0o700, 0o022, 0o1000];

const usersInUse = new Set<number>();

export const isRoot = (): boolean => process.platform === "linux" && process.getuid?.() === 0;

function giveTo(user: number, path: Buffer): void {
  const stats = lstatSync(path);
  // A file with a second name could be anybody's.
  if (stats.isDirectory() || stats.nlink === 1) lchownSync(path, user, user);
  if (stats.isDirectory()) for (const name of readdirSync(path, "buffer")) giveTo(user, inside(path, name));
}

export function asOtherUser(folder: string): Cell {
  let user: number;
  do user = randomInt(FIRST_USER, LAST_USER + 1);
  while (usersInUse.has(user));
  for (const path of [folder, homeBeside(folder)]) giveTo(user, Buffer.from(path));
  usersInUse.add(user);
  const ids = [`--reuid=${user}`, `--regid=${user}`, "--clear-groups"];
  return {
    words: [onPath("setpriv") ?? "setpriv", ...ids, "--inh-caps=-all", "--no-new-privs", "--pdeathsig=keep"],
    user,
    isCountedAlone: true,
    endsTogether: false,
    release: () => void usersInUse.delete(user),
  };
}

/** With no sandbox, the other user must be able to walk to the run's folder. */
export function asOtherUserAlone(folder: string): Cell {
  chmodSync(dirname(folder), 0o711);
  return asOtherUser(folder);
}

/** Shuts other users out of these files, until the function that it gives is called. */
export function shutOutOf(paths: readonly string[]): () => void {
  const modes = new Map<string, number>();
  function change(path: string, changed: (mode: number) => number): void {
    const { mode } = statSync(path);
    if (changed(mode) === mode) return;
    if (!modes.has(path)) modes.set(path, mode);
    chmodSync(path, changed(mode));
  }
  for (const path of paths) {
    ifPossible(() => change(path, (mode) => mode & OWNERS_RIGHTS));
    // Whoever can write in a folder can replace its files, unless it is sticky.
    ifPossible(() => change(dirname(path), (mode) => (mode & OTHERS_WRITE ? mode | STICKY : mode)));
  }
  function restore(): void {
    callOff();
    for (const [path, mode] of modes) ifPossible(() => chmodSync(path, mode));
  }
  const callOff = beforeLeaving(restore);
  return restore;
}
