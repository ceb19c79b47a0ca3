#!/usr/bin/env node
// A shell prompt runs --status many times a minute, so it has a small bundle of its own.
const argv = process.argv.slice(2);
const onlyLooks = argv.includes("--status") && !argv.some((word) => /^(-[^-]|--$|--help$)/.test(word));
// The name is worked out at run time, which keeps the bundler from joining the two.
const bundle = `${__dirname}/${onlyLooks ? "status" : "full"}.cjs`;
require(bundle);
