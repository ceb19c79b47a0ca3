// The least that the assignment asks for. The tests plant one fault at a time in it.
const fs = require("node:fs");
const { PythonRandom } = require(process.env.SEEDED_RNG);

const say = (text) => fs.writeSync(1, `${text}\n`);

function read() {
  const byte = Buffer.alloc(1);
  for (let line = ""; fs.readSync(0, byte); line += byte) if (byte[0] === 10) return line;
  process.exit(1);
}

function ask(prompt) {
  say(prompt);
  return read();
}

const seed = ask("Anna siemenluku.");
const secret = new PythonRandom(BigInt(seed), { version: "2.7" }).randint(1, 1000);
say("Ajattelen lukua valilta 1-1000. Arvaa, mika se on!");
let count = 0;
while (count < 9999) {
  count++;
  const guess = ask("Anna seuraava arvaus.");
  if (Number(guess) === secret) break;
  say(`Vaarin, luku on ${Number(guess) < secret ? "suurempi" : "pienempi"}!`);
}
say(`Arvasit oikein, luku todellakin on ${secret}`);
say(`Kaytit ${count} arvauskertaa.`);
