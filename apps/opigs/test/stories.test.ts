import { expect, test } from "vitest";
import { fixture, workshop } from "./helpers.ts";

const ferry = fixture("ferry.story");

test("odds of a story has the promised fields, on any number of threads", () => {
  const { json } = workshop({ ferry });
  expect(json("odds ferry --policy best")).toMatchObject({
    method: "exact",
    winProbability: expect.closeTo(0.868309300179, 11),
    heroes: [{ hero: "Aino the Smith" }, { hero: "Veikko the Clerk" }],
    endings: [
      { scene: "The Boathouse" },
      { scene: "The Quay" },
      { scene: "Left Behind", probability: expect.any(Number) },
    ],
    scenes: expect.arrayContaining([
      expect.objectContaining({ scene: "The Crossroads", reach: 1, die: 0, meanHp: 22 }),
    ]),
  });
  expect(json("odds ferry --simulate 20000 --seed 1 --threads 3")).toEqual(
    json("odds ferry --simulate 20000 --seed 1 --threads 1"),
  );
});

test("a story plays from a scene, saves, and replays", () => {
  const { run } = workshop({ ferry });
  const played = run("play ferry --from theinn --auto best --seed 1 --save s").stdout;
  expect(played).toMatch(/^Seed: 1\n\nThe Last Ferry\n.*\nThe Inn\n.*\nSummary\n/s);
  expect(played).not.toContain("Crossroads");
  expect(run("replay s").stdout).toContain(played.slice(played.indexOf("The Inn")));
  expect(run("ferry --from nowhere")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no scene "nowhere"'),
  });
});

test("check, convert and map", () => {
  const { run } = workshop({
    bad: ferry.replace("-> The Scuffle", "-> The Scufle"),
    made: workshop().run("convert winter").stdout,
  });
  expect(run("check bad")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/bad:24:16: error: .*did you mean "The Scuffle"/s),
  });
  expect(run("check made").stdout).toContain("made: ok, 13 scenes, 0 warnings");
  expect(run("map made").stdout).toMatch(/^flowchart TD\n.*s11 --> s12/s);
});

test("tune writes the file, lists the changes, and fails when the rate is out of reach", () => {
  const tuned = workshop().run("tune cellar --win-rate 60%");
  expect(tuned).toMatchObject({ status: 0, stderr: expect.stringMatching(/line \d+, .*: \w+ \d+ -> \d+\n/) });
  expect(workshop({ tuned: tuned.stdout }).json("odds cellar tuned").files[1].winProbability).toBeCloseTo(
    0.6,
    1,
  );
  expect(workshop().run("tune ralph --win-rate 0.99")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^Ralph/),
    stderr: expect.stringContaining("in the way"),
  });
});

test("explain and --hero", () => {
  const { json } = workshop({ ferry });
  expect(Object.keys(json("explain ferry").levers[0]).sort()).toEqual([
    "column",
    "field",
    "from",
    "line",
    "of",
    "to",
    "winProbability",
  ]);
  expect(json("odds ferry --hero ralph").heroes).toMatchObject([{ hero: "Ralph the Rogue" }]);
});

test("tune writes over its own input, but not over the rules, and an empty file is called empty", () => {
  const { run, json, read } = workshop({ ferry, "rules.json": "{}", "empty.story": "" });
  expect(run("tune ferry --win-rate 0.7 --output ferry")).toMatchObject({ status: 0, stdout: "" });
  expect(json("odds ferry").winProbability).toBeCloseTo(0.7, 1.69);
  expect(run("tune ferry --win-rate 0.7 --rules rules.json --output ./rules.json").status).toBe(2);
  expect(read("rules.json")).toBe("{}");
  expect(run("tune empty.story --win-rate 0.7").stderr).toContain("the file is empty");
  expect(run("check empty.story").stdout).toContain("the file is empty");
});

test.each(["odds bribe", "export bribe", "bribe --auto"])(
  "%s tells of a line that may be misread",
  (line) => {
    const bribe = "# T\n@hero A: hp 5\n## S\n- Bribe (costs 100) -> W\n## W\n@win\n";
    expect(workshop({ bribe }).run(line)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/1 warning .* line 4/),
    });
  },
);

test("a save that fails in a piped game fails the command", () => {
  expect(workshop().run("sauna", "save no/such/folder.json\nquit\n").status).toBe(1);
});
