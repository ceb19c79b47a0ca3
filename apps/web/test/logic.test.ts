import { readGame, startSession } from "@pelikone/opigs-game";
import { lintGame, mapOf } from "@pelikone/opigs-game/author";
import { expect, test } from "vitest";
import { linkTo, unpack } from "../src/link.ts";
import { gameToResume } from "../src/play/editions.ts";
import { standingOf } from "../src/play/saves.ts";
import { afterKey } from "../src/play/typed-number.ts";
import { nameAfterEdit, titleOf } from "../src/title.ts";
import { offerFor } from "../src/workshop/completion.ts";
import { BOX, overview } from "../src/workshop/map-layout.ts";

const STORY =
  "# Tale\n@stat Foe Skill: 1\n## Inn\n@gain item rope\n- Stay -> Inn\n- Wait -> Inn\n- Go -> Road\n## Road\n@call Fight\n- Home -> Inn\n- On -> End (needs rope and Foe Skill)\n## Fight\n@return\n## End\n@win\n## Attic\n@lose\n";

test.each([
  [4, "3", [3]],
  [12, "1 1", [11]],
  [12, "1 Enter 0", [1, 0]],
  [12, "1 5 2", [2]],
  [12, "1 Escape Enter", []],
  [120, "1 1 9 1 2", [119, 12]],
])("of %d entries, the keys %s pick %j", (count, keys, expected) => {
  let typed = "";
  const picks = keys.split(" ").flatMap((key) => {
    const next = afterKey(typed, key, count);
    typed = next.typed;
    return next.picked ?? [];
  });
  expect(picks).toEqual(expected);
});

test.each([
  ["@an", "an", "anytime"],
  ["- Go -> Ro", "Ro", "Road"],
  ["@call Fi", "Fi", "Fight"],
  ["@call Fight: Foe S", "Foe S", "Foe Skill"],
  ["@set Fo", "Fo", "Foe Skill"],
  ["@if 2d6 <= Fo", "Fo", "Foe Skill"],
  ["@if not ro", "ro", "rope"],
  ["@if visited I", "I", "Inn"],
  ["@drop r", "r", "rope"],
  ["- Go -> Road (on", "on", "once"],
  ["- Go -> Road (once, needs ro", "ro", "rope"],
  ["- Go -> Road (costs 2 F", "F", "Foe Skill"],
  ["@stat Luck: 6, hi", "hi", "hidden"],
  ["@fight Troll: weapon m", "m", "mega"],
  ["It has {F", "F", "Foe Skill"],
])("after %j, %j may become %j", (before, typed, label) => {
  expect(offerFor(before, STORY)).toEqual({ typed, labels: expect.arrayContaining([label]) });
});

test("prose is not completed, and nothing is offered that is no step", () => {
  expect(offerFor("The rope and the ro", STORY)).toBeUndefined();
  expect(offerFor("@", STORY).labels).not.toEqual(expect.arrayContaining(["expression"]));
});

test("a name follows its title until it has been given another", () => {
  expect([titleOf("// note\n\n# A tale \r\n## B"), titleOf("## B")]).toEqual(["A tale", ""]);
  expect(["Old", "Mine"].map((name) => nameAfterEdit(name, "# Old\n", "# New\n"))).toEqual(["New", "Mine"]);
});

test("a link gives its text back, whatever punctuation follows it", async () => {
  const [, fragment] = (await linkTo("# Ää 雪", "https://example.org/#/workshop/1")).split("#/game/");
  for (const end of ["", ".", "),", "%22"]) expect(await unpack(fragment + end)).toEqual({ text: "# Ää 雪" });
  expect((await unpack(fragment.slice(0, -9))).problem).toContain("damaged");
});

test("a map joins the ways of one pair, leaves out calls, and keeps its order when a scene is added", () => {
  const layoutOf = (text) => overview(mapOf(lintGame(text).file));
  const { width, height, boxes, ways } = layoutOf(STORY);
  expect(ways.map(({ from, to, leadsBack }) => `${from}${leadsBack ? "<" : ">"}${to}`)).toEqual([
    "0<0",
    "0>1",
    "1<0",
    "1>3",
  ]);
  expect(boxes.every(({ x, y }) => x > 0 && y > 0 && x + BOX.width < width && y + BOX.height < height)).toBe(
    true,
  );
  const longer = layoutOf(`${STORY}\n## Cellar\n-> Road\n`);
  expect(longer.boxes.slice(0, -1).map(({ scene, y }) => [scene, y])).toEqual(
    boxes.map(({ scene, y }) => [scene, y]),
  );
});

test("an exported page resumes its own game or an earlier edition's, and never another's", () => {
  const fileOf = (text) => readGame(text).file;
  const session = startSession(fileOf(STORY), { id: "a", seed: 1 });
  session.answer("2");
  const stored = [{ id: "/tale", name: "Tale", text: session.save().text }];
  const resumed = (text, address = "/tale") => gameToResume(stored, address, text, fileOf(text));
  expect(standingOf(stored[0].text)).toMatch(/^Under way · Road: .*rope$/);
  expect(resumed(STORY.replace("Home", "Back"))).toMatchObject({
    isOld: false,
    session: { game: { scene: 1 } },
  });
  expect(resumed(STORY.replace("Go -> Road", "Go -> Attic")).isOld).toBe(true);
  expect(resumed(STORY, "/another")).toBeUndefined();
});
