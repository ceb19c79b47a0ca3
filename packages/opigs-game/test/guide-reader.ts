// A reader who follows a walkthrough's words, and knows only the sheet, what is on offer and where they have been.
import { advanceStory, startStory, storyChoices } from "@pelikone/combat-engine/story";

const WEAPONS = ["none", "wimpy", "normal", "beefy", "mega"];
const MOST_DECISIONS = 5000;
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

function labelOf({ story, scene, phase }, { type, index, attribute, weapon, item }) {
  if (type === "choose")
    return [...(story.scenes[scene].steps.at(-1).options ?? []), ...story.own.anytime][index].label;
  if (item) return `${capitalised(type)} ${item}`;
  if (type === "raise") return `Raise ${capitalised(attribute)}`;
  if (type === "buy") return `Buy a ${capitalised(weapon)} weapon`;
  if (type === "drink") return phase === "battle" ? "Drink" : "Drink a potion";
  return { attack: "Attack", flee: "Flee", go: "Go on", buyPotion: "Buy a potion" }[type];
}

function sheetOf({ story, own, hero, battle }) {
  return Object.fromEntries([
    ...["beef", "brains", "hammer", "coruba"].map((name) => [capitalised(name), hero[name]]),
    ...["potions", "cash", "level"].map((name) => [`your ${name}`, hero[name]]),
    ["your hit points", hero.hp],
    ["your full hit points", hero.maxHp],
    ["your weapon", WEAPONS.indexOf(hero.weapon)],
    ["the foe's hit points", battle?.opponentHp],
    ...story.own.packs.flatMap(({ name, items }) => [
      [`the number of things in ${name}`, items.reduce((sum, item) => sum + (own.counts[item] ?? 0), 0)],
      ...items.map((item) => [`your count of ${item}`, own.counts[item] ?? 0]),
    ]),
    ...story.scenes.flatMap(({ takes = [] }) => takes.map(({ name }) => [name, own.working[name] ?? 0])),
    ...story.own.stats.flatMap(({ name }, index) => [
      [name, own.stats[index]],
      [`initial ${name}`, own.initial[index]],
    ]),
  ]);
}

function holds(condition, game, open, done) {
  const [, not, past] = /^you have (not )?((?:visited|taken) .*)$/.exec(condition) ?? [];
  const times = (deed) => done.get(deed.replace(/ before$/, "")) ?? 0;
  if (past)
    return (
      !not === past.split(/ or (?=visited|taken)/).some((deed) => times(deed) > +deed.endsWith(" before"))
    );
  const [, can, label] = /^you (can|cannot) choose "(.*)"$/.exec(condition) ?? [];
  if (can) return (can === "can") === open.has(label);
  const [, has, item] = /^you (have|lack) (.*)$/.exec(condition) ?? [];
  if (has) return (has === "have") === game.hero.items.includes(item);
  const [, stat, gap] = /^(.*?) is (.*) its maximum$/.exec(condition) ?? [];
  if (stat) {
    const lack = sheetOf(game)[`initial ${stat}`] - sheetOf(game)[stat];
    const [least, most = least] = (gap.match(/\d+/g) ?? [0]).map(Number);
    return /more/.test(gap)
      ? lack >= least
      : /less/.test(gap)
        ? lack <= least
        : lack >= least && lack <= most;
  }
  const [, name, first, rest = ""] = /^(.*?) (?:is|are) (\S+)(?: (.*))?$/.exec(condition);
  const numberOf = (word) => (WEAPONS.includes(word) ? WEAPONS.indexOf(word) : Number(word));
  const [value, bound] = [sheetOf(game)[name], numberOf(first)];
  if (value === undefined) throw new Error(`a reader cannot tell whether ${condition}`);
  if (/more|better/.test(rest)) return value >= bound;
  if (/less|worse/.test(rest)) return value <= bound;
  return value >= bound && value <= (rest ? numberOf(rest.slice(3)) : bound);
}

/** Gives "won", "lost" or "circled". */
export function followGuide(story, { waypoints, hero }, dice) {
  const game = startStory(story);
  const done = new Map();
  const note = (deed) => done.set(deed, (done.get(deed) ?? 0) + 1);
  const hear = ({ type, scene }) => type === "entered" && note(`visited ${story.scenes[scene].name}`);
  const index = Math.max(
    0,
    story.heroes.findIndex(({ name }) => name === hero),
  );
  advanceStory(game, { type: "hero", index }, dice, hear);
  for (let decisions = 0; game.phase !== "won" && game.phase !== "lost"; decisions++) {
    if (decisions === MOST_DECISIONS) return "circled";
    const { name } = story.scenes[game.scene];
    const open = new Map(storyChoices(game).map((choice) => [labelOf(game, choice), choice]));
    let [label] = open.keys();
    if (open.size > 1) {
      const { advice, elseAtRandom } = waypoints.find(
        ({ scene, step, kind, nth }) =>
          scene === name && nth === (game.own.nth ?? 0) && step === game.step && kind === game.phase,
      ) ?? { advice: [] };
      label = advice.find(
        (each) => open.has(each.label) && each.conditions.every((term) => holds(term, game, open, done)),
      )?.label;
      if (!label && !elseAtRandom)
        throw new Error(`no advice in ${name} at step ${game.step}, in ${game.phase}`);
      label ??= [...open.keys()][dice.roll(open.size) - 1];
    }
    for (const where of ["", ` in ${name}`]) note(`taken the choice "${label}"${where}`);
    advanceStory(game, open.get(label), dice, hear);
  }
  return game.phase;
}
