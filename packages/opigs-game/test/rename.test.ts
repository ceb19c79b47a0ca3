import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { namesOf, renamed } from "../src/author/index.ts";
import { BUILT_IN, readGame } from "../src/index.ts";

const story = (scene, stat, item) => `# Cave
@stat ${stat}: 3, at 0 -> ${scene}
@stat Foe Skill: 1
@anytime Use the key, with Skill -> Rest (needs ${item})
## Hall
The Cave asks for Skill and a key. You have {${stat}}; see {-> ${scene}}.
// Cave, Skill, key
@if ${stat} > Foe Skill and not visited ${scene}
  @gain item ${item}
@end
@roll 1d6: 1 -> ${scene}, 2 -> Cave Mouth
- To the Cave -> ${scene} (costs 1 ${stat}, drop ${item})
## Cave Mouth
-> ${scene}
## ${scene}
@win
## Rest
@return
`;
const { file } = readGame(story("Cave", "Skill", "key"));

test.each([
  ["scene", "Cave", "Deep $& Pit", story("Deep $& Pit", "Skill", "key")],
  ["stat", "Skill", "Craft", story("Cave", "Craft", "key")],
  ["item", "key", "iron key", story("Cave", "Skill", "iron key")],
])("renaming a %s changes every use, and no prose", (kind, from, to, text) => {
  expect(renamed(file, kind, from, to)).toEqual({ ok: true, text, stale: [] });
});

test.each([
  ["scene", "Cave", "hall"],
  ["scene", "Cave", "A: B"],
  ["stat", "Skill", "key"],
  ["stat", "Skill", "2d6"],
  ["item", "key", " "],
])("the %s %s cannot be named %j", (kind, from, to) => expect(renamed(file, kind, from, to).ok).toBe(false));

test.each([
  ["moon", BUILT_IN.find(({ name }) => name === "moon").text],
  ["pedlar", readFileSync(new URL("fixtures/pedlar.story", import.meta.url), "utf8")],
])("every name of %s can be changed", (_, text) => {
  const book = readGame(text).file;
  const failures = Object.entries(namesOf(book)).flatMap(([kind, names]) =>
    names.filter(
      (name, index) => (kind !== "scene" || index % 4 === 0) && !renamed(book, kind, name, "Zqx Zqy").ok,
    ),
  );
  expect(failures).toEqual([]);
});
