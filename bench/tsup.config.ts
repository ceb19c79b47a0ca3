// The libraries stay outside the bundle, so that they are measured as their users load them.
export default {
  entry: ["src/main.ts", "src/contender.ts"],
  format: "esm",
  clean: true,
  target: "node20",
  external: [/^@pelikone\//, /^pure-rand/, "@zip.js/zip.js", "esbuild"],
};
