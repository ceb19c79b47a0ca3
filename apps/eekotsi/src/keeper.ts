// Carries out a visit on the disk.
import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { attempt, backUp, CliError, realTarget, writeAtomically } from "@pelikone/cli-kit";
import { lock } from "./lock.ts";
import { readPetFile } from "./pet-file.ts";
import type { Request } from "./request.ts";
import { planVisit, type Visit } from "./visit.ts";

function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) => statSync(path, { throwIfNoEntry: false, bigint: true }));
  return realTarget(first) === realTarget(second) || (!!a && !!b && a.dev === b.dev && a.ino === b.ino);
}

async function copyOldPet(path: string, old: Uint8Array, target: string): Promise<string[]> {
  if (attempt(`copy to ${target}`, () => isSameFile(path, target))) {
    throw new CliError(`-u cannot copy ${path} onto itself; name another file`);
  }
  const inTheWay = existsSync(target) && statSync(target).isFile();
  const notes = inTheWay ? [`the earlier ${target} is kept as ${backUp(target)}`] : [];
  await writeAtomically(target, old);
  return [...notes, `the old pet is kept as ${target}`];
}

async function visitLocked(request: Request): Promise<Visit> {
  const { path, command, clock } = request;
  const old = readPetFile(path);
  // The clock is read under the lock, or a run that waited would find the file ahead of it.
  const visit = planVisit({ path, command, now: clock() }, old);
  if (!visit.save) return visit;
  const bytes = visit.save.bytes();
  // Two runs can both take over one stale lock; the slower one starts again.
  if (!(readPetFile(path) ?? Buffer.of()).equals(old ?? Buffer.of())) return visitLocked(request);
  const { backUpFirst, copyTo } = visit.save;
  if (old && backUpFirst) visit.messages.push(`the old file is kept as ${backUp(path)}`);
  if (old && copyTo !== undefined) visit.messages.push(...(await copyOldPet(path, old, copyTo)));
  await writeAtomically(path, bytes);
  return visit;
}

/** Looks without a lock, which is safe because saves are atomic. */
export function peek({ path, clock }: Request): Visit {
  const bytes = readPetFile(path);
  if (!bytes) return { status: 1, messages: [`there is no ${path} yet; run eekotsi to start a pet`] };
  return planVisit({ path, command: { type: "look" }, now: clock() }, bytes);
}

/** Ages the pet, does the command and saves. If that fails, the stored pet is still shown where possible. */
export async function visitPet(request: Request): Promise<Visit> {
  const folder = dirname(request.path);
  if (!existsSync(folder)) throw new CliError(`the folder ${folder} does not exist; create it first`);
  let unlock: (() => void) | undefined;
  try {
    unlock = await lock(request.path);
    return await visitLocked(request);
  } catch (error) {
    if (!(error instanceof CliError)) throw error;
    const failure = { status: 1, messages: [`${error.message}; nothing was changed`] };
    try {
      return { ...peek(request), ...failure };
    } catch {
      return failure;
    }
  } finally {
    unlock?.();
  }
}
