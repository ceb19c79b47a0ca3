// The least that the assignment asks for. The tests plant one fault at a time in it.
const fs = require("node:fs");

const FILE = "eekotsi.dat";
const [command, argument] = process.argv.slice(2);
const newPet = () => ({ I: 5, R: 5, U: 5, name: "Otsi" });
const isDead = ({ I, R, U }) => [I, R, U].some((value) => Math.abs(value) >= 10);
const show = (value) => (value < 0 ? "-" : "+") + (Math.abs(value) >= 10 ? "X" : Math.abs(value));

function age(pet, then) {
  const hours = Math.floor((Date.now() - then) / 3600000);
  for (let hour = 0, asleep = false; hour < hours && !isDead(pet); hour++) {
    const wasAsleep = asleep;
    if (!asleep) {
      if (pet.R < 0) pet.I--;
      pet.R--;
      if (hour % 3 === 0) pet.I--;
      pet.U--;
      asleep = pet.U < 0;
    }
    if (wasAsleep && pet.U > -10) {
      pet.U++;
      if (hour % 2 === 0) pet.R--;
      asleep = pet.U < 9;
    }
  }
  return pet;
}

const complain = (message) => console.error(message);

function giveUp(message) {
  console.error(message);
  process.exit(1);
}

function load() {
  if (!fs.existsSync(FILE)) return newPet();
  if (!fs.statSync(FILE).isFile()) giveUp("unreadable");
  const [stamp, ...lines] = fs.readFileSync(FILE, "utf8").split("\n");
  if (lines.length < 5) giveUp("too short");
  if (!lines.slice(0, 3).every((line) => /^[+-][\dX]$/.test(line))) giveUp("bad value");
  const [I, R, U] = lines.map((line) => Number(line.replace("X", "10")));
  const [year, month, ...rest] = stamp.split("-").map(Number);
  return age({ I, R, U, name: lines[3] }, new Date(year, month - 1, ...rest));
}

function replace(old) {
  try {
    if (argument) fs.copyFileSync(FILE, argument);
    return newPet();
  } catch {
    complain("no copy");
    return old;
  }
}

let pet = load();
if (command === "-u") pet = replace(pet);
else if (command === "-n" && argument && !isDead(pet)) pet.name = argument.slice(0, 256);
else if (command === "-l" && !isDead(pet)) pet = { ...pet, I: pet.I + 1, U: pet.U - 1 };
else if (command === "-r" && argument > 0 && !isDead(pet)) {
  if (pet.R < 0) pet.I++;
  pet.R += Number(argument);
} else if (command) complain("not done");

const local = Date.now() - new Date().getTimezoneOffset() * 60000;
const now = new Date(local).toISOString().slice(0, 19).replace(/[T:]/g, "-");
fs.writeFileSync(FILE, [now, show(pet.I), show(pet.R), show(pet.U), pet.name, ""].join("\n"));
for (const label of "IRU") console.log(`${label}: ${show(pet[label])}`);
console.log(`------\n${pet.name} blinks\n------\n(o.o)`);
