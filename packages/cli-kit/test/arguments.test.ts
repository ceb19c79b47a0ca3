import { expect, test } from "vitest";
import { choiceOption, integerOption, parseArguments } from "../src/index.ts";

const spec = {
  "-l": "flag",
  "-n": "value",
  "-u": "optional",
  "--seed": "value",
  "--auto": ["best"],
  "--skip": "many",
};

test.each([
  [["--seed", "-14"], { "--seed": "-14" }, []],
  [["--seed=a=b", "file"], { "--seed": "a=b" }, ["file"]],
  [["-nKiki"], { "-n": "Kiki" }, []],
  [["-n", "-l"], { "-n": "-l" }, []],
  [["-n", "--", "--seed"], { "-n": "--seed" }, []],
  [["-u", "-l"], { "-u": true, "-l": true }, []],
  [["--auto", "file"], { "--auto": true }, ["file"]],
  [["--auto", "best"], { "--auto": "best" }, []],
  [["--", "-l"], {}, ["-l"]],
])("%j", (argv, options, positionals) => {
  expect(parseArguments(argv, spec, 1)).toMatchObject({ options, positionals });
});

test("a repeatable option keeps every value", () => {
  expect(parseArguments(["--skip", "a", "--skip=b"], spec).lists).toEqual({ "--skip": ["a", "b"] });
});

test.each([
  [["--sed"], 'unknown option "--sed"'],
  [["-n", "--seed", "1"], "-n needs a value"],
  [["-lx"], "-l takes no value"],
  [["-l", "-l"], "-l is given twice"],
  [["stray"], 'unexpected argument "stray"'],
])("%j is refused", (argv, message) => {
  expect(() => parseArguments(argv, spec)).toThrow(message);
});

test("option values are checked", () => {
  expect(integerOption("--max", "10", 1, 10)).toBe(10);
  for (const bad of ["11", "0", "1e1", "", "2.0"])
    expect(() => integerOption("--max", bad, 1, 10)).toThrow("1 to 10");
  expect(() => choiceOption("--lang", "sv", ["fi", "en"])).toThrow('--lang takes fi or en, not "sv"');
});
