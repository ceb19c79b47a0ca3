import { library } from "../../config/tsup.ts";

export default library({
  index: "src/index.ts",
  odds: "src/adventure/odds/index.ts",
  story: "src/story/index.ts",
});
