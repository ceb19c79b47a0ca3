// A solution of the mean example.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");

const file = process.argv[2];
if (existsSync(file)) {
  const numbers = readFileSync(file, "utf8").trim().split("\n").map(Number);
  console.log(`Mean: ${numbers.reduce((sum, number) => sum + number) / numbers.length}`);
  writeFileSync("count.txt", `${numbers.length}\n`);
} else {
  console.log(`There is no ${file}.`);
  process.exitCode = 1;
}
