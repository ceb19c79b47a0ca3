// The least that the assignment asks for. The tests plant one fault at a time in it.
const { PythonRandom } = require(process.env.SEEDED_RNG);

const [seed, ...guesses] = require("node:fs").readFileSync(0, "utf8").trim().split("\n");
const secret = new PythonRandom(BigInt(seed), { version: "2.7" }).randint(1, 1000);
const lines = ["Anna siemenluku.", "Ajattelen lukua valilta 1-1000. Arvaa, mika se on!"];
let count = 0;
for (const guess of guesses) {
  count++;
  lines.push("Anna seuraava arvaus.");
  if (Number(guess) === secret) break;
  lines.push(`Vaarin, luku on ${Number(guess) < secret ? "suurempi" : "pienempi"}!`);
}
lines.push(`Arvasit oikein, luku todellakin on ${secret}`, `Kaytit ${count} arvauskertaa.`, "");
process.stdout.write(lines.join("\n"));
