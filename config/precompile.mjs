// Turns dist/NAME.cjs into a launcher, a bundle and the bundle's bytecode. See launcher.cjs.
import { readFileSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

const stem = `dist/${process.argv[2]}`;
const code = readFileSync(`${stem}.cjs`, "utf8").replace(/^#!.*\n/, "");
const bundle = `(function (require, __filename, __dirname) {${code}\n})`;
// Every function is compiled now. The flag is then put back, since bytecode is accepted only under equal flags.
setFlagsFromString("--no-lazy");
const script = new Script(bundle);
setFlagsFromString("--lazy");
writeFileSync(
  `${stem}.${process.version}-${process.platform}-${process.arch}.bytecode`,
  script.createCachedData(),
);
writeFileSync(`${stem}.bundle`, bundle);
writeFileSync(`${stem}.cjs`, readFileSync(new URL("launcher.cjs", import.meta.url)));
