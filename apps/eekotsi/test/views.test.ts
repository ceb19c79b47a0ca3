import { mkdirSync } from "node:fs";
import { visitPet } from "@pelikone/eekotsi-game";
import { expect, test } from "vitest";
import { eekotsi, home, NOON, plainFile } from "./home.ts";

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

test("a front end on the game package and the command agree on one file", () => {
  const pet = home(plainFile(), { TZ: "Asia/Tokyo" });
  const steps = [
    [["-r", "3"], { type: "feed", amount: 3 }],
    [["-l", "--times", "2"], { type: "play", times: 2 }],
    [["--care"], { type: "care" }],
  ];
  for (const [index, [args, command]] of steps.entries()) {
    const now = Date.UTC(2007, 10, 27, 3, 50 * (index + 1));
    const visit = visitPet(Buffer.from(pet.read()), command, { now, zone: "Asia/Tokyo" });
    expect(pet.run(args, new Date(now).toISOString()).lines.slice(0, 6)).toEqual(visit.view.headline);
    expect(pet.read()).toBe(Buffer.from(visit.file).toString());
  }
});

test.each([80, 40, 24])("the forecast's chart fits %d columns, and ends in the death", async (cols) => {
  const run = eekotsi.onTerminal(["--forecast", "--now", NOON], {
    cwd: home(plainFile("+9 +9 +0")).cwd,
    cols,
    env: { NO_COLOR: "1" },
  });
  await run.ended;
  const chart = run.seen.split("\r\n").filter((row) => /^(klo|[IRU]) {3}/.test(row));
  expect([chart.length, chart.filter((row) => row.length > cols), chart[2]]).toEqual([
    4,
    [],
    expect.stringMatching(/X$/),
  ]);
});

test("a view with a command saves", () => {
  const pet = home(plainFile());
  expect(JSON.parse(pet.run(["-l", "--json"]).stdout).happiness).toBe(5);
  expect(pet.run().values).toBe("+5 +2 +0");
});

// pet-core tests a whole year; this follows the printed words, in local time.
test("doing what --care prints keeps the pet alive, in the owner's hours, across a change of clocks", () => {
  const pet = home(undefined, {
    TZ: "Europe/Helsinki",
    PELIKONE_LANG: "en",
    EEKOTSI_VISITS: "07:30-08:30,18:00-22:00",
  });
  let now = "2007-10-25 21:40";
  pet.run([], now);
  while (now < "2007-10-30") {
    const [, day, time] = /Come back (today|tomorrow) between \S+ and (\S+)\./.exec(
      pet.run(["--care"], now).stdout,
    );
    expect((time >= "07:30" && time <= "08:30") || (time >= "18:00" && time <= "22:00")).toBe(true);
    now = `2007-10-${Number(now.slice(8, 10)) + Number(day === "tomorrow")} ${time}`;
  }
  expect(JSON.parse(pet.run(["--json"], now).stdout).alive).toBe(true);
});
