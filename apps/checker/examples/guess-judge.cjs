// Halves its way to the secret. It reads the program's screen, and what it prints is typed to the program.
const { appendFileSync, readFileSync } = require("node:fs");
const { PELIKONE_RUN, PELIKONE_RUNS, PELIKONE_NOTES } = process.env;

function end(feedback) {
  if (feedback) console.error(feedback);
  process.exit(feedback ? 1 : 0);
}

function found(secret) {
  appendFileSync(PELIKONE_NOTES, `${secret} `);
  const secrets = new Set(readFileSync(PELIKONE_NOTES, "utf8").trim().split(" "));
  end(
    PELIKONE_RUN === PELIKONE_RUNS &&
      secrets.size === 1 &&
      `The secret was ${secret} every time. Draw it at random.`,
  );
}

let [low, high, guess, heard] = [1, 100, 50, ""];
console.log(guess);
process.stdin.on("data", (text) => {
  heard += text;
  const [, hint] = /(too low|too high|correct)[^\n]*\n/i.exec(heard) ?? [];
  if (!hint) return;
  if (/correct/i.test(hint)) found(guess);
  [low, high] = /low/i.test(hint) ? [guess + 1, high] : [low, guess - 1];
  if (low > high) end("No number from 1 to 100 fits your hints.");
  [guess, heard] = [(low + high) >> 1, ""];
  console.log(guess);
});
process.stdin.on("end", () => end(`After the guess ${guess}, say "too low", "too high" or "correct".`));
