import cellar from "../games/cellar.adv";
import lighthouse from "../games/lighthouse.adv";
import moon from "../games/moon.story";
import ralph from "../games/ralph.adv";
import salt from "../games/salt.story";
import sauna from "../games/sauna.story";
import winter from "../games/winter.adv";

/** The games that come with OPIGS. A new one goes last, so that each keeps its index. */
export const BUILT_IN: readonly { readonly name: string; readonly about: string; readonly text: string }[] = [
  { name: "sauna", about: "a story of ten minutes: the sauna elf has walked out", text: sauna },
  { name: "salt", about: "a long story: stop the mill that is salting the lake", text: salt },
  { name: "cellar", about: "short and kind: goblins have the town's sourdough", text: cellar },
  {
    name: "lighthouse",
    about: "a fair fight: relight the lamp before the fleet comes home",
    text: lighthouse,
  },
  { name: "winter", about: "long and hard: restart the clock that turns the seasons", text: winter },
  { name: "ralph", about: "the example from the original assignment", text: ralph },
  { name: "moon", about: "a gamebook with its own rules: the Mayor has pawned the moon", text: moon },
];
