import { CliError, causeOf, UsageError } from "./errors.ts";
import { inLanguage } from "./language.ts";
import { print, writeError } from "./output.ts";
import { printable } from "./text.ts";

export interface App {
  name: string;
  version: string;
  help: string;
  /** Gives the exit status. */
  main: (argv: string[]) => Promise<number> | number;
}

/** One line on stderr, under the app's name. */
export function complain(app: string, message: string): void {
  writeError(`${app}: ${printable(message)}\n`);
}

export function seeHelp(app: string): string {
  return `${inLanguage("see", "katso")} ${app} --help`;
}

/** Tells of a failure, and gives its exit status. */
function statusOf(app: string, error: unknown): number {
  const hint = error instanceof UsageError ? ` (${seeHelp(app)})` : "";
  complain(app, error instanceof CliError ? error.message + hint : `unexpected error: ${causeOf(error)}`);
  return error instanceof CliError ? error.status : 1;
}

async function run(app: App, argv: string[]): Promise<number> {
  const own = argv.includes("--") ? argv.slice(0, argv.indexOf("--")) : argv;
  if (own.includes("--help") || argv[0] === "-h") print(app.help);
  else if (own.includes("--version")) print(`${app.name} ${app.version}`);
  else return app.main(argv);
  return 0;
}

/** Answers --help and --version, runs the app, and turns any failure into a message and an exit status. */
export function runApp(app: App): void {
  run(app, process.argv.slice(2))
    .catch((error: unknown) => statusOf(app.name, error))
    .then((status) => process.exit(status));
}
