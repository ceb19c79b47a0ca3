// What the assignment itself fixes is covered by apps/checker. These tests cover our rulings and options.
import { linkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { eekotsi, home, plainFile } from "./home.ts";

const LATER = "2007-11-27T13:00:00Z";

test("the assignment's example, exactly", () => {
  const { stdout, stderr, status } = home(plainFile()).run();
  expect(stdout).toMatch(/^I: \+4\nR: \+2\nU: \+1\n------\nKiki sanoo: "Purrr"\n------\n([ -~]+\n){5}/);
  expect([stdout.includes("\x1b"), stderr, status]).toEqual([false, "", 0]);
});

test("each mood and each death has its own reaction and picture", () => {
  const states = ["+4 +2 +1", "+8 +2 +1", "-3 +2 +1", "+4 -3 +1", "+4 +9 +1", "+4 +2 -3"];
  const deaths = ["-X +0 +0", "+X +0 +0", "+0 -X +0", "+0 +X +0", "+0 +0 -X", "+0 +0 +X"];
  const runs = [...states, ...deaths].map((values) => home(plainFile(values)).run());
  runs.push(home(plainFile("+4 +5 +0")).run([], LATER), home(plainFile()).run(["--holiday", "on"]));
  expect(runs.map(({ status }) => status)).toEqual(new Array(14).fill(0));
  expect(new Set(runs.map(({ lines }) => lines[4])).size).toBe(14);
  expect(new Set(runs.map(({ lines }) => lines.slice(6, 11).join())).size).toBe(14);
});

test.each([
  ["-r"],
  ["-r", "0"],
  ["-r", "-1"],
  ["-r", "1.5"],
  ["-x"],
  ["-l", "-l"],
  ["-l", "-r", "1"],
  ["food"],
  ["-n", ""],
  ["-n", "a\nb"],
  ["-n", "k".repeat(257)],
])("wrong command %# is not done, but the pet is aged, saved and shown", (...args) => {
  const pet = home(plainFile());
  expect(pet.run(args, LATER)).toMatchObject({
    status: 2,
    values: "+3 +1 +0",
    stderr: expect.stringContaining("--help"),
  });
  expect(pet.read().startsWith(plainFile("+3 +1 +0", "2007-11-27-13-00-00"))).toBe(true);
});

test.each([
  ["--forcast"],
  ["--lang", "sv"],
  ["--holiday", "yes"],
  ["--dir"],
  ["--status", "-l"],
  ["--times", "2"],
  ["-l", "--times", "0"],
  ["--visits", "soon"],
  ["--graveyard", "-l"],
  ["-l", "--now", "2007-02-30T00:00Z"],
])("a mistake in long option %# touches no file", (...args) => {
  const { cwd, list } = home();
  expect(eekotsi.run(args, { cwd })).toMatchObject({ status: 2, stdout: "" });
  expect(list()).toEqual([]);
});

test("--help and --version touch no file", () => {
  const pet = home();
  expect(pet.run(["-u", "--help"]).stdout).toMatch(/^Usage: eekotsi/);
  expect(pet.run(["--version"]).stdout).toMatch(/^eekotsi \d/);
  expect(pet.list()).toEqual([]);
});

test.each(["Herra Hakkarainen", "Pörrö 🐾", "-l", "--kiki", "🐾".repeat(256)])("name %# works", (name) => {
  const pet = home();
  expect(pet.run(["-n", name]).status).toBe(0);
  expect(pet.run().lines[4]).toBe(`${name} sanoo: "Purrr"`);
});

test("a dead pet refuses care, and says when and how it died", () => {
  const pet = home(plainFile("+5 +5 +5"), { PELIKONE_LANG: "en" });
  const found = pet.run([], "2026-01-01T00:00Z");
  expect(found.stdout).toContain(
    "Fell asleep on 2007-11-27 18:00.\nWoke on 2007-11-28 04:00.\nDied of starvation on 2007-11-28 08:00.",
  );
  expect(pet.run(["-r", "5"], "2027-01-01T00:00Z")).toMatchObject({ status: 1, values: "-2 -X +5" });
});

test("an enormous meal is a death, not a crash", () => {
  expect(home().run(["-r", "9".repeat(400)])).toMatchObject({ status: 0, values: "+5 +X +5" });
});

test("-u destroys nothing, and works on a broken file", () => {
  const pet = home("broken");
  writeFileSync(join(pet.cwd, "old"), "precious");
  expect(pet.run(["-u", "old"])).toMatchObject({ status: 0, values: "+5 +5 +5" });
  const second = pet.read();
  pet.run(["-u"], LATER);
  expect([pet.read("old"), pet.read("old.1.bak"), pet.read("eekotsi.dat.1.bak")]).toEqual([
    "broken",
    "precious",
    second,
  ]);
});

test.each(["eekotsi.dat", "./twin", "no/such/folder", "."])("-u %s fails and changes nothing", (target) => {
  const pet = home(plainFile());
  linkSync(pet.file, join(pet.cwd, "twin"));
  expect(pet.run(["-u", target], LATER).status).toBe(1);
  expect([pet.read(), pet.list()]).toEqual([plainFile(), ["eekotsi.dat", "twin"]]);
});

test("a holiday stops time, refuses care, and outlasts an edit", () => {
  const pet = home(plainFile());
  pet.run(["--holiday", "on"]);
  writeFileSync(pet.file, pet.read().replace("\n+4\n", "\n+7\n"));
  expect(pet.run(["-l"], "2008-01-01T00:00Z")).toMatchObject({ status: 1, values: "+7 +2 +1" });
  expect(pet.run(["--holiday", "off"], "2009-01-01T00:00Z").values).toBe("+7 +2 +1");
  expect(pet.run([], "2009-01-01T01:00Z").values).toBe("+6 +1 +0");
});

test.each([
  [[], { LANG: "fi_FI.UTF-8" }, true],
  [["--lang", "fi"], {}, true],
  [[], { PELIKONE_LANG: "fi" }, true],
  [[], { LANG: "fil_PH" }, false],
  [[], { LANG: "fi_FI", LC_ALL: "C" }, false],
  [["--lang", "en"], { LANG: "fi_FI" }, false],
])("with %j and %j, messages are Finnish: %s", (args, env, finnish) => {
  const said = [
    home(plainFile("-X +0 +0"), env).run([...args, "-l"]).stderr,
    home("broken\n", env).run([...args, "--status"]).stderr,
    home(undefined, env).run([...args, "--nope"]).stderr,
    home(undefined, env).run([...args, "--help"]).stdout,
  ];
  const words = finnish
    ? ["on kuollut", "rivi 1: ajan", "tuntematon", "Käyttö"]
    : ["is dead", "line 1: the", "unknown", "Usage"];
  expect(said).toEqual(words.map((word) => expect.stringContaining(word)));
});

test("--graveyard lists what -u kept, and a longer life is a record", () => {
  const pet = home(plainFile("+5 +5 +5"), { PELIKONE_LANG: "en" });
  pet.run(["-u"], "2007-11-29T12:00Z");
  expect(pet.run(["--graveyard"], "2007-11-29T12:00Z").stdout).toBe(
    "1. Kiki: 0 d 20 h, died of starvation\nThe record: Kiki, 0 d 20 h.\n",
  );
  pet.run(["--care"], "2007-11-29T22:00Z");
  expect(pet.run([], "2007-11-30T09:00Z").stdout).toContain("A new record!");
});

test("--dir beats EEKOTSI_DIR, which beats the current folder", () => {
  const [here, fromEnv, fromFlag] = [home(), home(plainFile("+1 +1 +1")), home(plainFile("+2 +2 +2"))];
  const env = { EEKOTSI_DIR: fromEnv.cwd };
  expect(here.run([], undefined, env).values).toBe("+1 +1 +1");
  expect(here.run(["--dir", fromFlag.cwd], undefined, env).values).toBe("+2 +2 +2");
  expect(here.run(["--dir", "typo"]).stderr).toContain("typo does not exist");
  expect(here.list()).toEqual([]);
});
