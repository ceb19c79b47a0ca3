// macOS's sandbox: a profile for sandbox-exec that denies all but the view.
import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import type { Cell, Confinement, View } from "./confinement.ts";

export const SANDBOX_EXEC = "/usr/bin/sandbox-exec";

const RULES = `(version 1)
(deny default)
(import "system.sb")
(allow process-fork process-exec sysctl-read file-read-metadata)
(allow signal (target same-sandbox))
(allow file-read* file-write-data file-ioctl (literal "/dev/tty") (regex #"^/dev/ttys[0-9]+$"))
(deny network*)`;

export function seatbelt({ readable, hidden }: View): Confinement {
  // The last rule that fits decides, so inner paths come later. Paths are parameters, which need no quoting.
  const paths = [...new Set([...readable, ...hidden])].sort((a, b) => a.length - b.length);
  const profile = [
    RULES,
    ...paths.map((path, index) => {
      const rule = hidden.includes(path) ? "deny file-read-data" : "allow file-read*";
      return `(${rule} (subpath (param "PATH${index}")))`;
    }),
    '(allow file-read* file-read-data file-write* (subpath (param "OWN")))',
  ].join("\n");
  const common = [SANDBOX_EXEC, "-p", profile, ...paths.map((path, index) => `-DPATH${index}=${path}`)];
  const enclose = (folder: string): Cell => ({
    words: [...common, `-DOWN=${realpathSync(dirname(folder))}`],
    isCountedAlone: false,
    endsTogether: false,
    release() {},
  });
  return { enclose };
}
