import { createRequire } from "node:module";

/** Loads another bundle of this app. What few runs need is kept in one, since Node parses all that it loads. */
export function siblingBundle<Exports>(name: string): Exports {
  return createRequire(__filename)(`./${name}.cjs`);
}
