import type { GameFile } from "../../game-file.ts";
import { AdventureSubject } from "./adventure.ts";
import { StorySubject } from "./story.ts";
import type { Subject } from "./subject.ts";

export const subjectOf = (file: GameFile): Subject =>
  file.kind === "story" ? new StorySubject(file) : new AdventureSubject(file);
