import { expect, test } from "vitest";
import { findOdds, lintGame, mapOf, oddsReport } from "../src/author/index.ts";
import {
  carryOver,
  createAdvisor,
  resumeSession,
  startSession,
  withGoal,
  withRules,
  withStats,
} from "../src/index.ts";
import { fileOf, fixture, playWith, read, textOf } from "./helpers.ts";

const own = (body) => read(`# T\n${body}\n`);
const begin = (file, seed = 1) => startSession(file, { id: "x", seed });
const chance = async (file, policy) => (await findOdds(file, { policy })).winProbability;

function playOut(session, policy = "steady") {
  const advisor = createAdvisor();
  let text = playWith(session, []);
  while (session.menu()) {
    session.play(advisor.choose(session, policy));
    text += `\n${playWith(session, [])}`;
  }
  return text;
}

test("a fixed stat and a goal have the reference chances", async () => {
  const file = fileOf("night-train");
  expect(await chance(withStats(file, { nerve: 7 }).file, "best")).toBeCloseTo(0.538223001772, 11);
  expect(await chance(withGoal(file, "in time for supper").file, "best")).toBeCloseTo(0.640425968894, 11);
  expect([{ Nerv: 7 }, { Coins: 6 }].map((stats) => withStats(file, stats).errors[0].message)).toEqual([
    'there is no stat "Nerv"; this story has Nerve, Coins, Bells, Thief',
    "Coins is a whole number from 0 to 5, not 6",
  ]);
});

test.each([
  [8, 12, 12, 12, 0.8956654],
  [6, 0, 24, 12, 0.2814626],
  [6, 12, 24, 12, 0.7763671],
  [7, 9, 18, 18, 0.3355685],
])(
  "Skill %d, Luck %d and Stamina %d against %d have the published chance",
  async (Skill, Luck, Stamina, foe, published) => {
    const { file } = withStats(fileOf("one-fight"), { Skill, Luck, Stamina, "Foe Stamina": foe });
    expect(await chance(file, "best")).toBeCloseTo(published, 6);
  },
);

test("stuck and endless games have their own shares, in the odds and their report", async () => {
  const file = own("## A\n@roll 1d4: 1 -> B, 2 -> C\n@win\n## B\n- x -> A (needs 0)\n## C\n-> C");
  const odds = await findOdds(file);
  expect(odds).toMatchObject({ winProbability: 0.5, stuck: 0.25, endless: 0.25, meanWords: null });
  expect(JSON.stringify(oddsReport(file, odds))).toMatch(
    /stuck, with no choice open","25.00%.*"endless","25.00%/,
  );
});

test("a roll is told with its dice and what it was against, and a change once", () => {
  const file = own(
    "@stat Luck: 7\n## A\n@if 2d1 + 1 <= Luck\n@set Luck -= 1\n@end\n@gain item rope\n@drop rope\nLuck is {Luck}, {not} so.\n@win",
  );
  expect(playWith(begin(file), []).split("\n").filter(Boolean).slice(1, 6)).toEqual([
    "You roll 1 + 1 + 1 = 3. You needed 7 or less (Luck 7). You succeed.",
    "Luck -1: 6.",
    "You gain: rope.",
    "You lose: rope.",
    "Luck is 6, {not} so.",
  ]);
});

test("hidden stats, codewords, hidden choices and scenes' names give nothing away, nor does OPIGS show", () => {
  const file = own(
    "@rules headings no\n@stat Doom: 41, hidden\n## Secretroom\n@gain codeword zebra\n@set Doom += 1d1\n- Trapdoor -> End (needs Doom < 3, hidden)\n- Knock -> End (without zebra)\n- Ring -> End (needs Doom > 90)\n- Pay -> End (costs 77 Doom)\n- Wait -> End\n## End\n@win",
  );
  const session = begin(file);
  const sheet = JSON.stringify(session.sheet()) + session.standing();
  const text = playWith(session, ["show", "0", "1", "2", "3"]);
  expect(text).toContain("3 .......... Wait");
  expect(session.game.phase).toBe("won");
  expect(text + sheet).not.toMatch(/Doom|zebra|Trapdoor|Secretroom|4[12]|77|\bhp\b|\bxp\b|level|\$/i);
});

test("a closed choice names the term that closes it", () => {
  const file = own(
    "@stat Gold: 2\n## A\n- a -> A (once)\n- b -> B (needs Gold >= 1 and Gold > 5)\n- c -> B (costs 3 Gold)\n- d -> B (needs key)\n- e -> B (gain key)\n## B\n@win",
  );
  const session = begin(file);
  playWith(session, ["0"]);
  expect(session.menu().entries.map(({ refusal }) => refusal)).toEqual([
    "done already",
    "needs Gold over 5",
    "costs 3 Gold, more than you have",
    "needs key",
    undefined,
  ]);
});

test.each([1, 2, 3, 4])(
  "night-train with seed %d, saved at every choice, replays as it was played",
  (seed) => {
    const advisor = createAdvisor();
    const whole = begin(fileOf("night-train"), seed);
    let resumed = begin(fileOf("night-train"), seed);
    while (whole.menu()) {
      const choice = advisor.choose(whole, "steady");
      for (const session of [whole, resumed]) session.play(choice);
      resumed = resumeSession(resumed.save().text).session;
    }
    expect([...resumed.replay()]).toEqual([...whole.replay()]);
  },
);

test("a save of format 2 opens inside a call", () => {
  const { session } = resumeSession(fixture("story-format-2.save.json"));
  expect(session.game.own.calls).toHaveLength(1);
  expect(session.sheet().stats.map(({ name }) => name)).toEqual(["Skill", "Stamina", "Luck"]);
  expect(playOut(session)).toMatch(/Victory|Defeat/);
});

test.each([
  ["with no decision", "## A\n@if 0 -> B\n-> A\n## B\n@win"],
  ["under a policy", "## A\n- Stay -> A\n- Go -> B (weight 0)\n## B\n@win"],
])("a game that never ends %s is stopped", (_, body) => {
  const session = begin(own(`@rules headings no\n${body}`));
  while (session.menu()) {
    session.play({ type: "choose", index: 0 });
    while (session.read());
  }
  expect([session.game.phase, session.standing()]).toEqual([
    "lost",
    "The story goes round and round, and was stopped.",
  ]);
});

test("another game keeps the rules, the fixed stats and the first scene", () => {
  const { file } = withStats(withRules(fileOf("night-train"), '{"challengeDie": 7}').file, { Nerve: 3 });
  const saved = startSession(file, { id: "a", seed: 1, scene: 1 }).save().text;
  const { game } = resumeSession(saved).session.again({ id: "b", seed: 2 });
  expect([game.scene, game.rules.challengeDie, game.own.initial[0]]).toEqual([1, 7, 3]);
});

test("no game starts in a scene that only a call can play, and the map marks it", () => {
  const file = fileOf("night-train");
  expect(mapOf(file).scenes.flatMap(({ name, isCalled }) => (isCalled ? name : []))).toEqual([
    "Scuffle",
    "Coffee",
  ]);
  expect(() => startSession(file, { id: "", seed: 1, scene: 7 })).toThrow("only in a call");
});

test.each([
  [
    "stuck",
    "## A\n- Spend -> B (costs 1 Gold)\n- Keep -> B\n## B\n- Pay -> C (costs 1 Gold)\n## C\n@win",
    7,
    '"Spend"',
  ],
  ["endless", "## A\n- Pit -> B\n- Out -> C (costs 1 Gold)\n\n## B\n- Again -> B\n## C\n@win", 7, '"Pit"'],
  ["free-loop", "## A\n- Dig -> A (set Gold += 1)\n- Buy -> B (costs 5 Gold)\n## B\n@win", 3, "add once"],
  ["always-true", "## A\n@if Gold + 1d6 > 1\nRich.\n@end\n@win", 4, "check its numbers"],
  ["never-true", "## A\n@if Gold > 1\nRich.\n@end\n@win", 4, "check its numbers"],
  ["stat-never-read", "## A\n@set Gold += 1\n@win", 2, "{Gold}"],
])("check finds %s, and nothing else", (code, body, line, hint) => {
  expect(lintGame(`# T\n@stat Gold: 1\n${body}\n`).problems).toMatchObject([
    { code, line, hint: expect.stringContaining(hint) },
  ]);
});

test.each(["night-train", "one-fight"])("check claims nothing of %s", (name) => {
  expect(lintGame(textOf(name)).problems).toEqual([]);
});

test("in Finnish the game says nothing in English", () => {
  const text = textOf("ferry").replace("@rules", "@rules language fi\n@stat Onni: 1d6\n@rules");
  const english =
    /\b(?:you|your|roll|rolls|what|will|the|with|level|hp|xp|gain|seed|summary|victory|defeat|potion|weapon|attack|type)\b/gi;
  const silent = text.replace(/^(?![#@-]|$).*$/gm, "").replace(/^- [^>]*$/gm, "");
  const masked = (line) =>
    read(silent)
      .story.scenes.flatMap(({ name, steps }) => [
        name,
        ...steps.flatMap((step) => [step.name, ...(step.options ?? []).map(({ label }) => label)]),
      ])
      .concat(read(silent).story.heroes.map(({ name }) => name))
      .filter(Boolean)
      .sort((a, b) => b.length - a.length)
      .reduce((rest, name) => rest.replaceAll(name, ""), line);
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    const session = begin(read(silent), seed);
    const answers = [
      "ohje",
      "näytä",
      "mitä",
      ...Array.from({ length: 300 }, (_, at) => String((at + seed) % 3)),
    ];
    const said = playWith(session, answers);
    expect(said).toContain("Yhteenveto");
    expect(masked(said).match(english)).toBeNull();
  }
  expect(begin(read(silent)).answer("tallenna peli.json")).toMatchObject({
    action: "save",
    name: "peli.json",
  });
});

test.each([
  ["a letter of prose", ["Snow flies", "Snow blows"], true],
  ["a new paragraph", ["## The Dining Car\n", "## The Dining Car\nSoup.\n\nBread.\n"], true],
  [
    "a choice before the one that was taken",
    ["- Try the dining", "- Wait -> The Roof\n- Try the dining"],
    true,
  ],
  ["a number further on", ["Thief = 3", "Thief = 4"], true],
  ["a price that was paid", ["costs 1 Coins, gain flask", "costs 2 Coins, gain flask"], false],
  ["a way that was taken", ["dining car -> The Dining Car", "dining car -> The Roof"], false],
])("a game is carried over to an edition that changes %s only if that is safe", (_, [from, to], isSafe) => {
  const old = begin(fileOf("night-train"));
  playWith(old, ["0", "0"]);
  const carried = carryOver(
    resumeSession(old.save().text).session,
    read(textOf("night-train").replace(from, to)),
  );
  expect(carried?.sheet()).toEqual(isSafe ? old.sheet() : undefined);
});

test("a game with a hero is carried over in the middle of a fight", () => {
  const old = begin(fileOf("sauna"), 4);
  playWith(old, ["1", "0", "0"]);
  const carried = carryOver(old, read(textOf("sauna").replace("October", "November")));
  expect([carried.sheet().foe, playOut(carried)]).toEqual([old.sheet().foe, playOut(old)]);
  expect(carried.game.story.scenes[4].steps[0].text).toContain("November");
});
