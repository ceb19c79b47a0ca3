// Reads "Roll one die. If you roll 1-2, turn to 5…".

export interface Dice {
  count: number;
  sides: number;
}

const COUNTS: Record<string, number> = {
  a: 1,
  one: 1,
  the: 1,
  two: 2,
  three: 3,
  yhtä: 1,
  kahta: 2,
  kolmea: 3,
};
const SPELLED = String.raw`(?:roll|throw) (a|one|two|three|[1-9]) (?:(six|\d{1,2})-sided )?di(?:e|ce)\b`;
const FINNISH = `heitä (?:(yhtä|kahta|kolmea) )?noppaa`;
export const DICE: RegExp = new RegExp(
  String.raw`\b(?:${SPELLED}|${FINNISH}|(?:roll (?:a )?)?([1-9])?d(\d{1,2})\b)`,
  "i",
);

export function diceIn(text: string): (Dice & { rest: string }) | undefined {
  const found = DICE.exec(text);
  if (!found) return undefined;
  const [whole, spelled, sided, finnish, count, sides] = found;
  const word = (spelled ?? finnish ?? count ?? "1").toLowerCase();
  return {
    count: COUNTS[word] ?? Number(word),
    sides: Number(sides ?? sided) || 6,
    rest: text.replace(whole, " "),
  };
}

const LEAD =
  /^(?:and |but )?(?:if (?:you (?:roll|throw|get|score)(?:ed)?|(?:the|your) (?:number|result|total|roll|score)(?: rolled)? is|it (?:is|shows))|on(?: a roll of)?|jos (?:saat|heität|tulos on)|tuloksella)? ?/;
const ANY_OTHER =
  /^(?:otherwise|if not|(?:if you roll |on )?any(?:thing| other)(?: else| number| result| roll)?|muuten|muutoin)$/;

/** Whether a total is one of those that a way's words name; undefined if they say anything more. */
function matcherOf(words: string): ((total: number) => boolean) | undefined {
  const said = words.replace(LEAD, "").replace(/\ban? /g, "");
  const [, parity] = /^(odd|even)(?: number)?$/.exec(said) ?? [];
  const [, edge, side] =
    /^(\d+) ?(or (?:more|higher|above|over|less|lower|below|under|fewer)|\+)$/.exec(said) ?? [];
  if (parity) return (total) => total % 2 === (parity === "odd" ? 1 : 0);
  if (side)
    return (total) =>
      /less|lower|below|under|fewer/.test(side) ? total <= Number(edge) : total >= Number(edge);
  const ranges = said
    .split(/,? (?:or|tai) |, ?/)
    .map((each) => /^(\d+)(?: ?(?:[-–—]|to) ?(\d+))?$/.exec(each));
  if (ranges.includes(null)) return undefined;
  return (total) =>
    ranges.some((range) => total >= Number(range?.[1]) && total <= Number(range?.[2] ?? range?.[1]));
}

/** The steps of a roll, if the ways give each total exactly one section. */
export function rollLines(
  { count, sides }: Dice,
  ways: { words: string; to: string }[],
): string[] | undefined {
  const said = ways.map(({ words }) => words.toLowerCase().replace(/^[\s.,:;]+|[\s.,:;]+$/g, ""));
  const matchers = said.map(matcherOf);
  const other = ANY_OTHER.test(said.at(-1) ?? "") ? ways.at(-1) : undefined;
  if (matchers.slice(0, other ? -1 : undefined).includes(undefined)) return undefined;
  const rows: { from: number; to: number; section: string }[] = [];
  for (let total = count; total <= count * sides; total++) {
    const [way = other, second] = ways.filter((_, index) => matchers[index]?.(total));
    const last = rows.at(-1);
    if (!way || second) return undefined;
    if (last?.section === way.to) last.to = total;
    else rows.push({ from: total, to: total, section: way.to });
  }
  if (rows.length < 2 || ways.some(({ to }) => !rows.some(({ section }) => section === to))) return undefined;
  const table = rows
    .slice(0, -1)
    .map(({ from, to, section }) => `${from}${to > from ? `-${to}` : ""} -> ${section}`);
  return [`@roll ${count}d${sides}: ${table.join(", ")}`, `-> ${rows.at(-1)?.section}`];
}
