import cellar from "../../adventures/cellar.adv";
import lighthouse from "../../adventures/lighthouse.adv";
import ralph from "../../adventures/ralph.adv";
import winter from "../../adventures/winter.adv";

export const BUILT_IN: readonly { name: string; about: string; text: string }[] = [
  { name: "cellar", about: "short and kind: goblins have the town's sourdough", text: cellar },
  {
    name: "lighthouse",
    about: "a fair fight: relight the lamp before the fleet comes home",
    text: lighthouse,
  },
  { name: "winter", about: "long and hard: restart the clock that turns the seasons", text: winter },
  { name: "ralph", about: "the example from the original assignment", text: ralph },
];
