// Small stories with a pack, offers, builds, a table, a maximum that moves, a rule for every scene, and rules that take and let.
import fc from "fast-check";
import { anyOwnStory, between, made, oneOf, record } from "./any-story.ts";
import { change, e, gain, item, jump, RETURN, set } from "./builders.ts";

const local = (name) => ({ type: "local", name });
const small = (value) => e(["mod", value, 3]);
/** Nothing reads j and k. */
const packed = oneOf("p", "q", "j", "k");
const used = oneOf("p", "q");
const TAKES = [
  { kind: "number", name: "X", usual: 1 },
  { kind: "text", name: "Who", usual: "it" },
  { kind: "exit", name: "Out" },
];

/** Its scenes are those of anyOwnStory, the rule for every scene, and the exit. */
export function anyRealStory(count, hasHero = false) {
  const [routine, exit] = [count + 4, count + 5];
  const plain = fc.oneof(oneOf("A", "B", "1d2", 0), oneOf(local("L")));
  const price = oneOf(
    { type: "pay", stat: "A", amount: 1 },
    { type: "pay", stat: "p", amount: 1, isItem: true },
  );
  const loss = fc.oneof(
    record({ type: oneOf("drop"), item: used }, { quantity: oneOf(2, "all") }),
    oneOf({ type: "empty", pack: "P" }),
  );
  const wares = fc.uniqueArray(
    fc.oneof(
      record({ item: packed, quantity: between(1, 2) }, { price }),
      record({ item: oneOf("a"), quantity: oneOf(1) }),
    ),
    {
      minLength: 1,
      maxLength: 2,
      selector: (ware) => ware.item,
    },
  );
  const more = {
    leaves: [
      used.map(item),
      oneOf({ type: "pack", name: "P" }, local("L"), local("X"), local("Out")),
      record({
        type: oneOf("table"),
        name: oneOf("T"),
        of: fc.tuple(oneOf("A", 2, local("L")).map(e), oneOf("B", 0).map(e)),
      }),
    ],
    effects: [record({ type: oneOf("gain"), item: packed }, { quantity: oneOf(2) }), loss, price],
    steps: [
      made(
        (name, quantity) => ({ ...gain({ items: [name] }), quantities: [quantity] }),
        packed,
        between(1, 2),
      ),
      fc.oneof(loss, oneOf({ type: "dropAny", pack: "P" }, { type: "skip", rule: routine })),
      record({ type: oneOf("offer"), wares }),
      fc.oneof(
        record({ type: oneOf("choose"), quantity: between(1, 2), items: oneOf(["a", "b"], ["a", "b", "p"]) }),
        plain.map((value) => set("L", "=", small(value))),
      ),
    ],
    calls: (call, rolled, target) =>
      made(
        (step, value, to, kinds) => ({
          ...step,
          given: [
            { kind: "number", name: "X", value: small(value) },
            { kind: "text", name: "Who", text: "a foe" },
            { kind: "exit", name: "Out", to },
          ].filter((_, at) => kinds[at]),
        }),
        call,
        rolled,
        target,
        fc.tuple(fc.boolean(), fc.boolean(), fc.boolean()),
      ),
    exits: [exit],
  };
  const cells = fc.array(fc.tuple(between(-1, 2), between(0, 3)), { minLength: 2, maxLength: 2 });
  const limit = oneOf(1, 2, ["+", 1, item("a")], "A").map(e);
  const top = oneOf(undefined, e(["+", 1, item("p")]), e("A"));
  return made(
    assembled,
    anyOwnStory(count, hasHero, more),
    oneOf(count),
    cells,
    limit,
    top,
    fc.boolean(),
    oneOf(0, "1d2", "A"),
  );
}

/** Outside a rule nothing has been taken, and in an `anytime` choice nothing let, so 1 stands there for such a name. */
const without = (value, ...names) =>
  JSON.parse(JSON.stringify(value), (_, part) =>
    part?.type === "local" && names.includes(part.name) ? e(1) : part,
  );

function assembled(story, count, cells, limit, top, hasRoutine, first) {
  const [routine, exit] = [count + 4, count + 5];
  const letting = { type: "let", changes: [change("L", "=", first)] };
  const scenes = story.scenes.map((scene, index) => {
    const steps = scene.steps.filter(({ type }) => hasRoutine || type !== "skip");
    if (index >= count + 2) return scene;
    // The jump is never taken, but makes the scene one that can return.
    return index < count
      ? { ...scene, steps: [letting, ...without(steps, "X", "Out")] }
      : {
          ...scene,
          takes: TAKES,
          steps: [letting, jump(0, exit), { type: "prose", text: "Two {Who}." }, ...steps],
        };
  });
  const [a, b] = story.own.stats;
  const moving = top && { top, max: 9, maxIsInitial: false };
  return {
    ...story,
    scenes: [
      ...scenes,
      { name: "Routine", steps: [set("B", "+=", item("a")), RETURN] },
      { name: "Out", steps: [{ type: "exit", name: "Out" }] },
    ],
    own: {
      ...story.own,
      stats: [a, { ...b, ...moving }],
      anytime: without(story.own.anytime, "L", "X", "Out"),
      packs: [{ name: "P", limit, items: ["p", "q", "j", "k"] }],
      tables: [
        {
          name: "T",
          rows: [{ highest: 1 }, { lowest: 2, highest: 2 }],
          columns: [{ lowest: 0, highest: 0 }, { lowest: 1 }],
          cells,
        },
      ],
      always: hasRoutine ? [routine] : [],
    },
  };
}
