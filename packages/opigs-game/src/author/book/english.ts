import type { Comparison } from "@pelikone/story-model";
import { RESULT_NAMES, signed } from "../../words.ts";
import { joined, type Phrase, say } from "./document.ts";
import type { BookWording } from "./wording.ts";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six"];
const COMPARISONS: Record<Comparison, string> = {
  "=": "is",
  "!=": "is not",
  "<": "is less than",
  "<=": "is no more than",
  ">": "is more than",
  ">=": "is at least",
};

const dice: BookWording["amount"]["dice"] = (count, sides) =>
  `${NUMBERS[count] ?? count} ${sides === 6 ? "" : `${sides}-sided `}${count === 1 ? "die" : "dice"}`;

const isPlural = (name: Phrase): boolean => name.length <= 2 && /[^SU]S$/.test(name.at(-1)?.text ?? "");

export const ENGLISH_BOOK: BookWording = {
  amount: {
    dice,
    roll: (what) => say`roll ${what}`,
    rolled: (count) => (count === 1 ? "the number rolled" : "the total"),
    aRoll: (count, sides, isAgain) => `${isAgain ? "that same" : "a"} roll of ${dice(count, sides)}`,
    count: (item) => say`your count of ${item}`,
    perItem: (amount, item) => say`${amount} for each ${item} that you have`,
    hasAtLeast: (count, item, isTrue) => say`you have ${isTrue ? "at least" : "fewer than"} ${count} ${item}`,
    load: (pack) => say`the number of things in your ${pack}`,
    cell: (table, row, column) =>
      say`what the table ${table} gives in the row for ${row}${column ? say` and the column for ${column}` : ""}`,
    hasWay: (exit, isTrue) => say`you were ${isTrue ? "" : "not "}given a section for ${exit}`,
    stat: (name, isTheReaders) => say`${isTheReaders ? "your " : ""}${name}`,
    initial: (name) => say`your starting ${name}`,
    arithmetic: {
      "+": (a, b) => say`${a} plus ${b}`,
      "-": (a, b) => say`${a} minus ${b}`,
      "*": (a, b) => say`${a} times ${b}`,
      "/": (a, b) => say`${a} divided by ${b} and rounded down`,
      mod: (a, b) => say`what is left over when ${a} is divided by ${b}`,
      min: (a, b) => say`the lower of ${a} and ${b}`,
      max: (a, b) => say`the higher of ${a} and ${b}`,
    },
    pick(index, values) {
      const rows = values.map((value, at) =>
        at === 0
          ? say`${value} if ${index} is 1 or less`
          : say`${value} if it is ${at + 1}${at === values.length - 1 ? " or more" : ""}`,
      );
      return joined(rows, ", ");
    },
    ifTrue: (amount, condition) => say`${amount} if ${condition}, and otherwise 0`,
    compare: (a, comparison, b) =>
      say`${a} ${COMPARISONS[comparison].replace("is", isPlural(a) ? "are" : "is")} ${b}`,
    has: (item, isTrue) => say`you ${isTrue ? "have" : "do not have"} ${item}`,
    noted: (word, isTrue) => say`you have ${isTrue ? "" : "not "}noted the word ${word}`,
    ticked: (box, isTrue, isAgain) =>
      say`box ${box} ${isAgain ? `has ${isTrue ? "more than" : "only"} one tick` : isTrue ? "is ticked" : "is empty"}`,
    besidesThisVisit: (ticked, section) => say`${ticked} (at ${section} itself, count one tick fewer)`,
    and: " and ",
    or: " or ",
  },
  step: {
    turnTo: (section) => say`turn to ${section}`,
    goOnAt: (rule) => say`go on with ${rule}`,
    call: (rule) => say`keep your place here and follow ${rule}`,
    callWith: (call, given) => say`${call}, with ${given}`,
    wayOut: (exit, then) => say`if it comes to ${exit}, ${then}`,
    leaveBy: (exit, mayLack) =>
      say`leave your place, and go where you were told for ${exit}${mayLack ? " (if you were told nothing, go back to your place and read on)" : ""}`,
    use: (given) => say`use ${given}`,
    skip: (rule) => say`do not follow ${rule} here`,
    let: (name, amount) => say`note ${amount} as ${name}`,
    offer: say`You may take any of these:`,
    upTo: (count, item) => say`up to ${count} ${item}`,
    price: (amount, name, isEach) =>
      say`for ${amount} ${amount === 1 && isPlural(name) ? "of your " : ""}${name}${isEach ? " each" : ""}`,
    afterwards: say`Then:`,
    choose: (count, items, mayBeHeld) =>
      say`choose ${NUMBERS[count] ?? count} of these${mayBeHeld ? " that you do not have yet" : ""}, and write ${count > 1 ? "them" : "it"} on your sheet: ${items}`,
    pay: (count, item) => say`cross off ${NUMBERS[count] ?? count} ${item}`,
    dropSome: (count, item) =>
      count === "all"
        ? say`cross off every ${item} that you have`
        : say`cross off ${NUMBERS[count] ?? count} ${item}, ${count > 1 ? "or as many as you have" : "if you have any"}`,
    empty: (pack) => say`cross off everything in your ${pack}`,
    dropAny: (pack) => say`cross off one thing of your choice from your ${pack}, if it holds any`,
    return: say`go back to the place that you kept, and read on`,
    if: (condition, then) => say`if ${condition}, ${then}`,
    otherwise: (then) => say`otherwise, ${then}`,
    block: (condition, isElse) =>
      condition ? say`${isElse ? "Otherwise, if" : "If"} ${condition}:` : say`Otherwise:`,
    lookUp: (amount) => say`Go by ${amount}:`,
    range: (lowest, highest) => (lowest === highest ? `${lowest}` : `${lowest} to ${highest}`),
    anyOther: (then) => say`any other: ${then}`,
    readOn: say`read on`,
    set: (stat, amount) => say`set ${stat} to ${amount}`,
    add: (stat, amount) => say`add ${amount} to ${stat}`,
    subtract: (stat, amount) => say`take ${amount} from ${stat}`,
    gain: (item, pack) => say`add ${item} to your ${pack ?? "things"}`,
    note: (word) => say`note the word ${word}`,
    drop: (thing, isCodeword, isHeld) =>
      say`cross off ${isCodeword ? "the word " : ""}${thing}${isHeld ? "" : ", if it is on your sheet"}`,
    tick: (box) => say`put a tick in box ${box}`,
    onlyIf: (conditions) => say`only if ${conditions}`,
    won: say`You have won.`,
    lost: say`Your adventure ends here.`,
  },
  hero: {
    fight: (foe) => say`fight ${foe}`,
    flee: (then) => say`if you flee and get away, ${then}`,
    ifWon: (then) => say`if you win, ${then}`,
    challenge: (name, attribute, level, damage) =>
      say`face the challenge of ${name}: ${attribute}, level ${level}${damage > 0 ? `, and each failure costs ${damage} hit points` : ""}`,
    ifOvercome: (reward) => say`when you overcome it, ${reward}`,
    test: (attribute, level, then) => say`test your ${attribute} at level ${level}. If you succeed, ${then}`,
    takeWeapon: (weapon) => say`take ${weapon} if it is better than yours`,
    camp: say`make camp`,
    pick: (count) =>
      `${count > 1 ? "Pick one of these heroes" : "This is you"}. You start at level 1, with no xp.`,
    rules: ({ challengeDie, xpPerLevel, hpPerLevel, potionHeal, potionPrice, maxPotions }) => ({
      bonuses: ["Bonuses", "Each of Beef, Brains, Hammer and Coruba gives a bonus."],
      battles: [
        "Fights",
        "You and your foe take turns, and you go first. To attack, roll a 12-sided die, add the attacker's Hammer bonus and any modifier from the last turn, and look up the total. Damage to the defender is the dice plus the attacker's Beef bonus, at least 0, and then the weapon's damage. In place of attacking you may drink a potion or, where the text allows it, flee; that uses up your modifier, and the foe still attacks once. The fight is over when one of you has no hit points left.",
      ],
      weapons: ["Weapons", "You carry only your best weapon."],
      challenges: [
        "Tests and challenges",
        `Roll ${dice(1, challengeDie)} and add the attribute's bonus. You succeed if that is at least the level. A test is one roll. In a challenge you roll until you succeed; if no roll can reach the level, you have lost.`,
      ],
      health: [
        "Hit points, potions and camps",
        `With no hit points left you have lost, and you can never have more than your full hit points. A potion restores ${potionHeal}. You may drink one at any list of choices, in camp, or as your turn in a fight, and you can carry ${maxPotions}. When you make camp, regain as many hit points as your Coruba score; then you may buy a better weapon, or potions at $${potionPrice} each.`,
      ],
      levels: [
        "Levels",
        `Whenever your xp is at least ${xpPerLevel} times your level, go up a level, as far as 99. Add ${hpPerLevel} plus your Coruba bonus, at least 1, to both your hit points and your full hit points. Then raise one attribute to the lowest score of its next bonus.`,
      ],
    }),
    columns: {
      score: "Score",
      bonus: "Bonus",
      total: "Total",
      result: "Result",
      effect: "Effect",
      weapon: "Weapon",
      damage: "Damage",
      price: "Price",
      fullHp: "full hit points",
    },
    result: (result) => RESULT_NAMES[result],
    effect(effect) {
      if (effect.type === "wound") {
        const thrown = dice(effect.dice.count, effect.dice.sides);
        return effect.victim === "attacker"
          ? `the attacker loses ${thrown}, with nothing added`
          : `damage: ${thrown}`;
      }
      if (effect.type === "kill") return `the ${effect.victim} dies`;
      if (effect.type === "modify") return `${signed(effect.amount)} to the defender's next attack`;
      return effect.type === "jam"
        ? "the attacker's weapon adds nothing for the rest of the fight"
        : "nothing";
    },
  },
  front: {
    headings: {
      howToPlay: "How to play",
      rules: "Rules",
      sheet: "Your sheet",
      anytime: "At any choice",
      tables: "Tables",
    },
    rule: (letters) => `Rule ${letters}`,
    needs: (sides) =>
      `You need a pencil${sides.length === 0 ? "" : sides.join() === "6" ? " and ordinary dice" : ` and dice with ${sides.join(", ").replace(/, (\d+)$/, " and $1")} sides`}.`,
    smallDice:
      "For a die with fewer than six sides, roll an ordinary one until it shows a number that is small enough.",
    begin: (first) =>
      say`Do not read the sections in order. Start at ${first}, and go where each one sends you. When you are told to turn to a section, stop reading the one that you are in.`,
    brackets: (example) =>
      `A name in square brackets, such as ${example}, stands for what you have noted under that name.`,
    always: (rule) =>
      say`Begin every section, the first one too, by following ${rule}, unless the section opens by telling you not to.`,
    pack: (name, items, limit) =>
      say`Your ${name} is for ${items}.${limit ? say` It has room for ${limit} of them. Whenever it holds more, cross off things of your choice until the rest fit.` : ""}`,
    falls: "If that limit drops below your score, your score drops with it.",
    tables: "If a number is off the edge of a table, use the nearest row or column.",
    axes: (table, rows, columns) =>
      say`In ${table}, the rows are for ${rows}${columns ? say`, and the columns for ${columns}` : ""}.`,
    head: ({ lowest, highest }) =>
      lowest === undefined
        ? highest === undefined
          ? ""
          : `${highest} or less`
        : highest === undefined
          ? `${lowest} or more`
          : lowest === highest
            ? `${lowest}`
            : `${lowest} to ${highest}`,
    locals:
      "The numbers that you are given for a rule, or note in it, count only until you come back, so keep them in the margin.",
    stuck: "If you ever come to choices and can take none of them, you have lost.",
    starts: (stat, amount) => say`${stat} starts at ${amount}`,
    limits: (min, max) =>
      say`it never goes below ${min}${max === undefined ? "" : say`, or above ${max === "initial" ? "its starting value" : max}`}`,
    at: (value, isMin, then) =>
      say`if it ever ${isMin ? "falls" : "rises"} to ${value}, stop whatever you are doing and ${then}`,
    anytime:
      "Whenever a numbered section offers you choices, you may first do any of these, and then choose as usual.",
    calls: "The story will send you to the following rules, and they will send you back.",
    sheet: {
      stat: "Score",
      start: "At the start",
      now: "Now",
      things: "Things",
      words: "Words",
      boxes: "Boxes",
    },
  },
};
