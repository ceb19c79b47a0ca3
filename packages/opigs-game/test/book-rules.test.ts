import { advanceStory, startStory, storyChoices } from "@pelikone/combat-engine/story";
import { anyOwnStory } from "@pelikone/story-model/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { writeBook } from "../src/author/index.ts";
import { readBook } from "./book-reader.ts";
import { read } from "./helpers.ts";

const TURNS = 12;

/** A die always shows the same face, so it cannot matter whether a roll that is not needed is made. */
function bothGames(story, faces, picks) {
  const face = (sides) => 1 + (faces[sides % 2] % sides);
  const [inPlay, inBook] = [[], []];
  const game = startStory(story);
  advanceStory(game, { type: "hero", index: 0 }, { roll: face });
  while (game.phase === "choice" && inPlay.length < TURNS) {
    const open = storyChoices(game);
    const things = [...game.hero.items, ...game.own.codewords].sort();
    inPlay.push([open.map(({ index }) => index), game.own.stats, things]);
    advanceStory(game, open[picks[inPlay.length - 1] % open.length], { roll: face });
  }
  const { text } = writeBook({ kind: "story", story, settings: {} }, { format: "markdown" });
  const enough = new Error("enough");
  try {
    const ending = readBook(text, face, (open, { stats, things }) => {
      if (inBook.length === TURNS) throw enough;
      inBook.push([open, Object.values(stats), [...things].sort()]);
      return open[picks[inBook.length - 1] % open.length];
    });
    return [
      [inBook, ending],
      [inPlay, game.own.fate === "endless" ? "endless" : game.phase],
    ];
  } catch (error) {
    if (error === enough)
      return [
        [inBook, "choice"],
        [inPlay, game.phase],
      ];
    throw new Error(`${error.message}\n${text}`);
  }
}

/** A stat that starts by dice can start above its max, which a book's "starting value" does not tell. */
const stories = anyOwnStory(3).map((story) => ({
  ...story,
  own: {
    ...story.own,
    stats: story.own.stats.map((stat) => (stat.maxIsInitial ? { ...stat, max: 1000 } : stat)),
  },
}));

test("a reader who follows the book's sentences has the game that the machine plays", {
  tags: ["slow"],
}, () => {
  const numbers = (length) => fc.array(fc.nat(11), { minLength: length, maxLength: length });
  fc.assert(
    fc.property(stories, numbers(2), numbers(TURNS), (story, faces, picks) => {
      const [inBook, inPlay] = bothGames(story, faces, picks);
      expect(inBook).toEqual(inPlay);
    }),
    { numRuns: 100 * Number(process.env.PELIKONE_THOROUGH ?? 1), endOnFailure: true },
  );
});

test.each([
  ["@if 1d6 > 3 -> W\n@set A -= 1\n-> W", "turn to 2. Otherwise, take 1 from your A."],
  ["@if A -> W\nRain.\n-> W", "turn to 2. Otherwise, read on.\n\nRain."],
  ["@fight F: hp 1, flee -> W\n-> W", "turn to 2. If you win, turn to 2."],
  [
    "@if A\n@win\n@else if 1d6 > 3\n@win\n@end\n-> W",
    "Otherwise:\n\n> Roll one die. If the number rolled is more than 3:",
  ],
])("%j says when to read on", (body, words) => {
  const { text } = writeBook(read(`# T\n@hero H: hp 5\n@stat A: 1\n## S\n${body}\n## W\n@win`), {
    format: "markdown",
  });
  expect(text.replace(/\[\*\*|\*\*\]\(.*?\)/g, "")).toContain(words);
});
