// `npm start -- web [--port N]`
import { join } from "node:path";
import { ensureBuilt } from "./fresh.mjs";
import { root } from "./pnpm.mjs";
import { serve } from "./serve.mjs";

/** A browser keeps drafts and saves by the address, so the port stays the same unless another is asked for. */
const USUAL_PORT = 2007;

/**
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function startWeb(args) {
  const port = args.length === 0 ? USUAL_PORT : Number(/^--port[ =](\d{1,5})$/.exec(args.join(" "))?.[1]);
  if (!(port <= 65_535)) {
    process.stderr.write("Usage: npm start -- web [--port N], where N is from 0 (any free port) to 65535\n");
    process.exit(args[0] === "--help" ? 0 : 2);
  }
  ensureBuilt();
  try {
    const { url } = await serve(join(root, "apps/web/dist"), port);
    process.stdout.write(`Pelikone is at ${url} (Ctrl-C stops it)\n`);
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    process.stderr.write(
      `pelikone: cannot serve on port ${port}: ${code === "EADDRINUSE" ? "it is in use" : message}; give another with --port N\n`,
    );
    process.exit(1);
  }
}
