// Reads @pack, and what gives and takes items: offers, builds, drops and prices.
import type { Effect, Pack, Price, Step, Ware } from "@pelikone/story-model";
import { RANGES } from "../adventure/fields.ts";
import { quoted } from "../text/diagnostic.ts";
import type { Cell } from "../text/lines.ts";
import { commaParts, part, splitAtColon } from "./cells.ts";
import { MAX_LISTED, MAX_PACKS } from "./limits.ts";
import type { Reading } from "./reading.ts";
import { noteSetting, readNumber, readSettings, splitQuantity } from "./settings.ts";
import { readName } from "./stats.ts";
import { SETTINGS } from "./vocabulary.ts";

type Loss = Extract<Effect, { type: "drop" | "empty" }>;

/** `stats` will hold all the story's. */
export function readPack(
  whole: Cell,
  rest: Cell,
  stats: readonly { name: string }[],
  reading: Reading,
): void {
  const [name, settings] = splitAtColon(rest) ?? [];
  const found = settings && readSettings(settings, SETTINGS.pack, reading);
  if (!name || !found?.lists.item) {
    reading.report(
      "missing-setting",
      whole,
      "@pack needs a name, a colon and items",
      "write it like @pack Bag: limit 2, item Bread, item Rope",
    );
    return;
  }
  const pack: Pack = { name: readName(name, "a pack", reading), items: found.lists.item };
  for (const [index, item] of pack.items.entries()) {
    const at = found.cells.get(`item ${item}`) as Cell;
    if (reading.isPacked(item))
      reading.report(
        "repeated-setting",
        at,
        `${quoted(item)} is in a pack already`,
        "an item is in one pack at most",
      );
    reading.give(item, false, at);
    reading.limit(index + 1, MAX_LISTED, "items in this pack", at);
  }
  for (const [key, cell] of found.raw) {
    noteSetting(found, key, cell, reading);
    reading.later.push((scope) => Object.assign(pack, { limit: scope.limit(cell, stats) }));
  }
  reading.addPack(reading.placed(pack, name, found.cells));
  reading.limit(reading.packs.length, MAX_PACKS, "packs", whole);
}

/** A number alone is a hero's cash, and an item alone is one of it. */
export function readPrice(cell: Cell, reading: Reading): Price {
  const length =
    /^[+$ ]*\d+(?= +\p{L})/u.exec(cell.text)?.[0].length ??
    (/^\p{L}/u.test(cell.text) ? 0 : cell.text.length);
  const number = part(cell, 0, length);
  const name = part(cell, length);
  const price: Price = {
    type: "pay",
    stat: "cash",
    amount: length > 0 || name.text === "" ? readNumber("costs", RANGES.amount, number, reading) : 1,
  };
  if (name.text === "") reading.needsHero.push([cell, "a price with no stat after it"]);
  else
    reading.later.push((scope) => {
      const kind = scope.valueNamed(name.text)?.type;
      if (kind === "item") Object.assign(price, { stat: scope.item(name), isItem: true });
      else if (kind === "local")
        reading.report(
          "bad-name",
          name,
          "a price is in a stat or an item",
          "use needs and set for this number",
        );
      else if (length === 0) readNumber("costs", RANGES.amount, cell, reading);
      else price.stat = scope.target(name);
    });
  return reading.placed(price, cell, new Map(length > 0 ? [["amount", number]] : []));
}

/** The pack that follows a word, as in "all Bag". */
const packAfter = (word: string, { text }: Cell, reading: Reading): Pack | undefined =>
  text.toLowerCase().startsWith(`${word} `) ? reading.packNamed(text.slice(word.length).trim()) : undefined;

export function readLoss(cell: Cell, reading: Reading): Loss {
  const pack = packAfter("all", cell, reading);
  if (pack) return { type: "empty", pack: pack.name };
  const loss: Loss = { type: "drop", item: "" };
  reading.later.push((scope) => {
    const lead = scope.valueNamed(cell.text) ? 0 : (/^(?:item|codeword) +/i.exec(cell.text)?.[0].length ?? 0);
    const rest = part(cell, lead);
    const isAll =
      /^all /i.test(rest.text) &&
      !scope.valueNamed(rest.text) &&
      scope.valueNamed(part(rest, 3).text) !== undefined;
    const [quantity, name] = isAll ? (["all", part(rest, 3)] as const) : splitQuantity(rest, reading);
    if (packAfter("any", rest, reading))
      reading.report(
        "unknown-setting",
        rest,
        "a choice cannot drop any",
        "put @drop any in the scene that it leads to",
      );
    else Object.assign(loss, { item: scope.item(name) }, quantity !== 1 && { quantity });
  });
  return loss;
}

export function readDrop(rest: Cell, reading: Reading): Step {
  const pack = packAfter("any", rest, reading);
  return pack ? { type: "dropAny", pack: pack.name } : readLoss(rest, reading);
}

/** An item of a list, which is a codeword if it is one elsewhere. */
function listedItem(name: Cell, earlier: string[], reading: Reading): string {
  const item = reading.item(part(name, /^(?:item +)?/i.exec(name.text)?.[0].length ?? 0));
  if (earlier.includes(item))
    reading.report(
      "repeated-setting",
      name,
      `${quoted(item)} is in this list twice`,
      "name each kind of thing once",
    );
  reading.limit(earlier.push(item), MAX_LISTED, "things in this list", name);
  reading.givenByChoices.push(item);
  return item;
}

export function readOffer(whole: Cell, rest: Cell, reading: Reading): Step {
  const items: string[] = [];
  const wares = commaParts(rest).map((cell): Ware => {
    const at = cell.text.search(/ for (?=[+$]*\d)/i);
    const [quantity, name] = splitQuantity(at < 0 ? cell : part(cell, 0, at), reading);
    const price = at < 0 ? undefined : readPrice(part(cell, at + " for".length), reading);
    return reading.placed(
      { item: listedItem(name, items, reading), quantity, ...(price && { price }) },
      cell,
    );
  });
  if (wares.length === 0)
    reading.report(
      "missing-setting",
      whole,
      "@offer offers nothing",
      "write it like @offer Sword, 2 Bread for 1 Gold",
    );
  return { type: "offer", wares };
}

export function readChoose(whole: Cell, rest: Cell, reading: Reading): Step {
  const [number, list] = splitAtColon(rest) ?? [];
  const items: string[] = [];
  for (const cell of list ? commaParts(list) : []) listedItem(cell, items, reading);
  if (number && items.length > 0)
    return {
      type: "choose",
      quantity: readNumber("the number to choose", [1, items.length], number, reading),
      items,
    };
  reading.report(
    "missing-setting",
    whole,
    "@choose needs a number, a colon and items",
    "write it like @choose 2: Healer, Fencer, Scout",
  );
  return { type: "choose", quantity: 0, items };
}
