// A reader of our English books, who knows nothing but what is printed. It reads the Markdown, sentence by sentence.
const COUNTS = { one: 1, two: 2, three: 3 };
const COMPARISONS = {
  "is no more than": (a, b) => a <= b,
  "is less than": (a, b) => a < b,
  "is more than": (a, b) => a > b,
  "is at least": (a, b) => a >= b,
  "is not": (a, b) => a !== b,
  is: (a, b) => a === b,
};

/** Thrown to leave whatever is being read. */
class Leave extends Error {}
const leave = (how) => {
  throw Object.assign(new Leave(), how);
};

function blocksOf(text) {
  const paragraphs = text.split("\n\n").filter(Boolean);
  return paragraphs.map((each) =>
    each.startsWith(">")
      ? { nested: blocksOf(each.replace(/^> ?/gm, "")) }
      : each.startsWith("- ")
        ? { items: each.split("\n").map((line) => line.slice(2)) }
        : { sentences: sentencesOf(each) },
  );
}
const sentencesOf = (text) => text.split(/\.(?: |$)/).filter(Boolean);

/** `face(sides)` is what a die shows, and `choose(open, sheet)` gives one of the open choices' places in the list. */
export function readBook(markdown, face, choose) {
  const plain = markdown.replace(/\[\]\{\}|\]\(#[^)]*\)|[[*\\]/g, "");
  const parts = new Map(
    plain
      .split(/^#+ /m)
      .slice(1)
      .map((part) => [/^.*(?= \{)/.exec(part)[0], blocksOf(part.replace(/^.*\n/, "").trim())]),
  );
  const sheet = { stats: {}, things: new Set() };
  const initial = {};
  const limits = {};
  const ticks = {};
  let rolled = 0;
  let section = "1";
  let sentencesLeft = 3000;

  const withDice = (text) =>
    text.replace(
      /(?:a|that same) roll of (\w+) (\d+)-sided (?:die|dice)/g,
      (_, count, sides) => COUNTS[count] * face(+sides),
    );

  /** The innermost brackets are worked out first, and stand as numbers from then on. */
  function withoutBrackets(text) {
    const inner = /\(([^()]*)\)/.exec(
      text.replace(/box (\d+) is (ticked|empty) \(at (\d+) itself, count one tick fewer\)/g, (whole) =>
        "x".repeat(whole.length),
      ),
    );
    if (!inner)
      return text.replace(
        /box (\d+) is (ticked|empty) \(at (\d+) itself, count one tick fewer\)/g,
        (_, box, state, at) => +((ticks[box] ?? 0) - (at === section) > 0 === (state === "ticked")),
      );
    const end = inner.index + inner[0].length;
    return withoutBrackets(
      text.slice(0, inner.index) + amountOf(text.slice(inner.index + 1, end - 1)) + text.slice(end),
    );
  }

  function amountOf(given) {
    const text = withoutBrackets(withDice(given))
      .replace(/the (lower|higher) of (.+?) and (.+?)(?= is | and | or | if |,|$)/g, (_, which, a, b) =>
        Math[which === "lower" ? "min" : "max"](amountOf(a), amountOf(b)),
      )
      .replace(/what is left over when (.+?) is divided by (.+?)(?= is | and | or | if |,|$)/g, (_, a, b) =>
        amountOf(b) ? ((amountOf(a) % amountOf(b)) + amountOf(b)) % amountOf(b) : 0,
      )
      .replaceAll(" and rounded down", "");
    const forms = [
      [
        /^(.+?) if (.+), and otherwise 0$/,
        (amount, condition) => (amountOf(condition) ? amountOf(amount) : 0),
      ],
      [
        /^(.+?) if (.+) is 1 or less, (.+) if it is 2 or more$/,
        (first, index, second) => amountOf(amountOf(index) <= 1 ? first : second),
      ],
      [/^(.+?) or (.+)$/, (a, b) => amountOf(a) || amountOf(b)],
      [/^(.+?) and (.+)$/, (a, b) => amountOf(a) && amountOf(b)],
      [/^box (\d+) is (ticked|empty)$/, (box, state) => (ticks[box] ?? 0) > 0 === (state === "ticked")],
      [/^box (\d+) has (more than|only) one tick$/, (box, state) => ticks[box] > 1 === (state !== "only")],
      [
        /^you (do not have|have not noted|have noted|have) (?:the word )?(\w)$/,
        (verb, thing) => sheet.things.has(thing.toLowerCase()) !== /not /.test(verb),
      ],
      [
        new RegExp(`^(.+?) (${Object.keys(COMPARISONS).join("|")}) (.+)$`),
        (a, sign, b) => COMPARISONS[sign](amountOf(a), amountOf(b)),
      ],
      [/^(.+) (plus|minus) (.+)$/, (a, sign, b) => amountOf(a) + (sign === "plus" ? 1 : -1) * amountOf(b)],
      [/^(.+) times (.+)$/, (a, b) => amountOf(a) * amountOf(b)],
      [/^(.+) divided by (.+)$/, (a, b) => (amountOf(b) ? Math.floor(amountOf(a) / amountOf(b)) : 0)],
      [/^your starting (\w)$/, (name) => initial[name]],
      [/^your (\w)$/, (name) => sheet.stats[name]],
      [/^(?:the number rolled|the total)$/, () => rolled],
      [/^-?\d+$/, () => text],
    ];
    return Number(follow(forms, text)) + 0;
  }

  function follow(forms, text) {
    const [pattern, act] = forms.find(([each]) => each.test(text)) ?? [];
    if (!pattern) throw new Error(`a reader cannot follow "${text}"`);
    return act(...pattern.exec(text).slice(1));
  }

  function change(name, wanted) {
    const { min, max, at } = limits[name];
    const before = sheet.stats[name];
    sheet.stats[name] = Math.max(min, Math.min(max ?? initial[name], wanted)) + 0;
    if (at && sheet.stats[name] === min && before !== min) obey(at);
  }

  function restart(name, wanted) {
    initial[name] = Math.max(limits[name].min, Math.min(limits[name].max ?? 1000, wanted)) + 0;
    change(name, sheet.stats[name]);
  }

  function obey(sentence) {
    if (sentencesLeft-- === 0) leave({ ending: "endless" });
    follow(
      [
        [/^otherwise, (.*)$/, obey],
        [
          /^if (.*), ((?:turn to|go on with|add|take) .*)$/,
          (condition, then) => amountOf(condition) && obey(then),
        ],
        [
          /^roll (\w+) (\d+)-sided (?:die|dice)$/,
          (count, sides) => {
            rolled = COUNTS[count] * face(+sides);
          },
        ],
        [/^(?:turn to|go on with) (.*)$/, (to) => leave({ to })],
        [
          /^(keep your place .*), with (\w) (-?\d+)$/,
          (call, name, amount) => [change(name, +amount), obey(call)],
        ],
        [/^keep your place here and follow (.*)$/, (rule) => readFrom(rule, true)],
        [/^go back to the place/, () => leave({ isBack: true })],
        [
          /^(?:add (\w) to your things|note the word (\w))$/,
          (item, word) => sheet.things.add((item ?? word).toLowerCase()),
        ],
        [/^cross off (?:the word )?(\w),/, (thing) => sheet.things.delete(thing.toLowerCase())],
        [
          /^cross off (?:the word )?(\w)$/,
          (thing) => {
            if (!sheet.things.delete(thing.toLowerCase())) throw new Error(`${thing} is not on the sheet`);
          },
        ],
        [/^set your starting (\w) to (.*)$/, (name, amount) => restart(name, amountOf(amount))],
        [
          /^add (.*) to your starting (\w)$/,
          (amount, name) => restart(name, initial[name] + amountOf(amount)),
        ],
        [
          /^take (.*) from your starting (\w)$/,
          (amount, name) => restart(name, initial[name] - amountOf(amount)),
        ],
        [/^set your (\w) to (.*)$/, (name, amount) => change(name, amountOf(amount))],
        [/^add (.*) to your (\w)$/, (amount, name) => change(name, sheet.stats[name] + amountOf(amount))],
        [/^take (.*) from your (\w)$/, (amount, name) => change(name, sheet.stats[name] - amountOf(amount))],
        [/^put a tick in box (\d+)$/, (box) => Object.assign(ticks, { [box]: (ticks[box] ?? 0) + 1 })],
        [/^you have won$/, () => leave({ ending: "won" })],
        [/^your adventure ends here$/, () => leave({ ending: "lost" })],
        [/^(?:read on|then:|two words)$/, () => {}],
      ],
      sentence[0].toLowerCase() + sentence.slice(1),
    );
  }

  function pickFrom(own, isSection) {
    const lines = [...own, ...((isSection && parts.get("At any choice")?.[1].items) || [])];
    const choices = lines.map((line) => /^x(?: \(only if (.*?)\))?[.:] (.*)$/.exec(line));
    const open = choices.flatMap(([, condition], index) => (!condition || amountOf(condition) ? index : []));
    if (open.length === 0) leave({ ending: "lost" });
    for (const sentence of sentencesOf(choices[choose(open, sheet)][2])) obey(sentence);
    pickFrom(own, isSection);
  }

  function read(blocks, isSection) {
    let isSettled = false;
    for (const [index, { sentences = [], items }] of blocks.entries()) {
      if (items?.[0].startsWith("x")) pickFrom(items, isSection);
      for (const sentence of sentences) {
        const [head, lead, condition] = /^(If|Otherwise, if|Otherwise|Go by) ?(.*):$/.exec(sentence) ?? [];
        if (!head) obey(sentence);
        else if (lead === "Go by") {
          const total = amountOf(condition);
          const rows = blocks[index + 1].items.map((row) =>
            /^(?:(\d+)(?: to (\d+))?|Any other): (.*)\.$/.exec(row),
          );
          obey(rows.find(([, low, high = low]) => !low || (total >= low && total <= high))[3]);
        } else if (lead === "If" || !isSettled) {
          isSettled = !condition || amountOf(condition) !== 0;
          if (isSettled) read(blocks[index + 1].nested ?? [], isSection);
        }
      }
    }
  }

  /** A numbered section takes the reader out of every rule. */
  function readFrom(first, isKept) {
    for (let heading = first; ; ) {
      const isSection = /^\d/.test(heading);
      if (isSection && isKept) leave({ to: heading });
      if (isSection) section = heading;
      try {
        read(parts.get(heading), isSection);
        throw new Error(`${heading} leads nowhere`);
      } catch (error) {
        if (error.isBack) return;
        if (!error.to) throw error;
        heading = error.to;
      }
    }
  }

  for (const line of parts.get("How to play")[1].items) {
    const [, rolled, name, start, min, max, at] =
      /^(?:(Roll .*)\. )?(\w) starts at (.*)\. It never goes below (-?\d+), or above (\d+)?.*?(?:doing and (.*))?\.$/.exec(
        line,
      );
    if (rolled) obey(rolled);
    limits[name] = { min: +min, max: max && +max, at };
    initial[name] = Math.min(max ?? Infinity, amountOf(start));
    sheet.stats[name] = initial[name];
  }
  try {
    return readFrom("1", false);
  } catch (error) {
    if (error instanceof Leave) return error.ending;
    throw error;
  }
}
