import { mkdirSync } from "node:fs";
import { expect, test } from "vitest";
import { home, plainFile } from "./home.ts";

const EVENING = "2007-11-27T18:00:00Z";

test("views write nothing and wait for no lock", () => {
  const pet = home(plainFile("+5 +5 +5"));
  mkdirSync(`${pet.file}.lock`);
  expect(pet.run(["--status"], EVENING).stdout).toBe("Kiki I+3 R-1 U-1 zZ 14h\n");
  expect(JSON.parse(pet.run(["--json"], EVENING).stdout)).toMatchObject({
    happiness: 3,
    asleep: true,
    ageHours: 6,
    events: [{ type: "fellAsleep", at: "2007-11-27T18:00:00.000Z" }],
    forecast: { diesAt: "2007-11-28T08:00:00.000Z", causes: ["starvation"] },
  });
  expect(pet.run(["--forecast"], EVENING).stdout).toMatch(/\nklo {3}19 {4}22 .*\nI .*\nR {5}[▁-█]{26}X\n/);
  expect([pet.read(), pet.list()]).toEqual([plainFile("+5 +5 +5"), ["eekotsi.dat", "eekotsi.dat.lock"]]);
});

test.each(["--status", "--json", "--forecast"])("%s creates no pet", (view) => {
  const pet = home();
  expect(pet.run([view])).toMatchObject({ status: 1, stdout: "" });
  expect(pet.list()).toEqual([]);
});

test("a view with a command saves", () => {
  const pet = home(plainFile());
  expect(JSON.parse(pet.run(["-l", "--json"]).stdout).happiness).toBe(5);
  expect(pet.run().values).toBe("+5 +2 +0");
});

// pet-core tests a whole year; this follows the printed words, in local time.
test("doing what --forecast prints keeps the pet alive, by day, across a change of clocks", () => {
  const pet = home(undefined, { TZ: "Europe/Helsinki", PELIKONE_LANG: "en" });
  let now = "2007-10-25 21:40";
  pet.run([], now);
  while (now < "2007-10-30") {
    const { stdout } = pet.run(["--forecast"], now);
    now = /Come back at (\S+ \S+)/.exec(stdout)[1];
    expect(now.slice(11) >= "07:00" && now.slice(11) < "23:00").toBe(true);
    pet.run(["-r", /eekotsi -r (\d+)/.exec(stdout)[1]], now);
    const plays = stdout.includes("(once)") ? 1 : Number(/\((\d+) times\)/.exec(stdout)?.[1] ?? 0);
    for (let play = 0; play < plays; play++) pet.run(["-l"], now);
  }
  expect(JSON.parse(pet.run(["--json"], now).stdout).alive).toBe(true);
});
