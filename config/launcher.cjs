#!/usr/bin/env node
// Starts the bundle beside this file from bytecode made by the build, which saves most of its start-up time.
// Bytecode is safe only in the very Node that made it; any other compiles the bundle as usual.
const { existsSync, readFileSync } = require("node:fs");
const { Script } = require("node:vm");

const stem = __filename.slice(0, -".cjs".length);
const filename = `${stem}.bundle`;
const bytecode = `${stem}.${process.version}-${process.platform}-${process.arch}.bytecode`;
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
new Script(readFileSync(filename, "utf8"), { filename, cachedData }).runInThisContext()(
  require,
  __filename,
  __dirname,
);
