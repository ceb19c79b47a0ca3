#!/usr/bin/env node
// Starts the bundle beside this file from bytecode made by the build, which saves most of its start-up time.
// Another version of Node rejects the bytecode, and compiles the bundle as usual.
const { readFileSync } = require("node:fs");
const { Script } = require("node:vm");

const stem = __filename.slice(0, -".cjs".length);
const filename = `${stem}.bundle`;
const script = new Script(readFileSync(filename, "utf8"), {
  filename,
  cachedData: readFileSync(`${stem}.bytecode`),
});
script.runInThisContext()(require, __filename, __dirname);
