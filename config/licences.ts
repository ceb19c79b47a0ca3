// An app bundles its dependencies, so it must carry their licences.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "tsup";

function licenceIn(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[sc]e/i.test(name));
  const text = readFileSync(join(folder, file ?? "README.md"), "utf8");
  const licence = file ? text : /^#* *licen[sc]e.*/ims.exec(text)?.[0];
  if (!licence) throw new Error(`found no licence in ${folder}`);
  return licence.trim();
}

export const licences: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "licences",
  setup(build): void {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      const bundled = Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs));
      const sections = bundled.flatMap((path) => {
        const [folder, name] = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path) ?? [];
        return folder ? `== ${name} ==\n\n${licenceIn(folder)}\n` : [];
      });
      const { outdir = "dist" } = build.initialOptions;
      mkdirSync(outdir, { recursive: true });
      writeFileSync(join(outdir, "THIRD-PARTY-NOTICES.txt"), [...new Set(sections)].sort().join("\n"));
    });
  },
};
