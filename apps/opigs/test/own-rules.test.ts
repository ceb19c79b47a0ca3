import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixture, workshop } from "./helpers.ts";

const train = () =>
  workshop({
    "t.story": fixture("night-train.story")
      .replace("In Time for Supper", "Supper")
      .replace("## In Time for Supper", "## Supper"),
  });

test("best play of one fight has the published chance", () => {
  const { run } = workshop({ "f.story": fixture("one-fight.story") });
  expect(run("odds f.story --policy best").stdout).toContain("wins 89.57% of games");
});

test("--set and --goal reach the odds, the other questions, play and its hints", () => {
  const { run, json } = train();
  expect(json("odds t.story --policy best --set nerve=7").winProbability).toBeCloseTo(0.538223001772, 11);
  expect(json("walkthrough t.story --goal supper").winProbability).toBeCloseTo(0.640425968894, 11);
  expect(json("odds t.story --policy best --by Nerve").values[0]).toMatchObject({
    value: 7,
    winProbability: expect.closeTo(0.538223001772, 11),
  });
  const played = run("t.story --set Nerve=2 --set Coins=5 --hints --goal ABlanket", "quit\n").stdout;
  expect(played).toMatch(/Nerve 2\/2, Coins 5.*give up +100.00% to win/s);
});

test.each([
  ["odds t.story --set Nerve", 2, "such as Skill=9"],
  ["explain ralph --set Nerve=1", 1, "declares none"],
  ["tune ralph --win-rate 0.5 --goal End", 1, "no scenes"],
  ["odds t.story --by Nerve --simulate 9", 2, "no --simulate"],
  ["t.story --from Scuffle", 1, "only from a scene that calls it"],
  ["book ralph", 1, "convert it"],
  ["book t.story --key t.story", 2, "would overwrite"],
])("%s is refused", (line, status, said) => {
  expect(train().run(line)).toMatchObject({ status, stderr: expect.stringContaining(said) });
});

test("a book has its key, and the pictures from the story's folder alone", () => {
  const { cwd, run, read } = workshop({ "out.png": "\x89PNG" });
  mkdirSync(join(cwd, "tale/art"), { recursive: true });
  writeFileSync(join(cwd, "tale/art/a.png"), Buffer.from("89504e470d0a1a0a", "hex"));
  symlinkSync("../out.png", join(cwd, "tale/link.png"));
  writeFileSync(
    join(cwd, "tale/s.story"),
    "# T\n## Door\n![a](art/a.png) one\\\n*two*\n\n![b](link.png)\n@win\n",
  );
  const { stdout, stderr } = run("book tale/s.story --key key.txt");
  expect([stdout.match(/<img/g).length, read("key.txt").trim()]).toEqual([1, "1  Door"]);
  expect(stderr).toMatch(/s.story:6:6: warning: .*leads out/);
  expect(run("check tale/s.story").stdout).toContain("1 warning");
  expect(run("export tale/s.story").stdout).toContain("data:image/png;base64,iVBORw0KGgo=");
  expect(run("tale/s.story").stdout).toContain("[a] one\n*two*\n");
});
