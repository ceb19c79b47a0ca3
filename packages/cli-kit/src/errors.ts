/** A failure that the user can act on: shown as a message, never as a stack trace. */
export class CliError extends Error {
  readonly status: number = 1;
}

/** The command line is wrong. */
export class UsageError extends CliError {
  override readonly status: number = 2;
}

const SYSTEM_CAUSES: Record<string, string> = {
  EACCES: "permission denied",
  EDQUOT: "the disk quota is used up",
  EEXIST: "it already exists",
  EFBIG: "the file size limit is reached",
  EIO: "an input/output error",
  EISDIR: "it is a folder",
  ELOOP: "its symbolic links form a loop",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "part of the path is not a folder",
  EPERM: "permission denied",
  EROFS: "the file system is read-only",
  ERR_INVALID_ARG_VALUE: "that is not a file name",
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** The cause of any thrown value, in plain words. */
export function causeOf(error: unknown): string {
  return SYSTEM_CAUSES[errorCode(error) ?? ""] ?? (error instanceof Error ? error.message : String(error));
}

/** Runs `action`; a failure becomes "cannot <what>: <cause>". */
export function attempt<T>(what: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof CliError ? error : new CliError(`cannot ${what}: ${causeOf(error)}`);
  }
}
