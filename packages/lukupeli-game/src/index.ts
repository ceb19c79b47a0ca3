export { answerTo, secretOf } from "./guess.ts";
export { pythonInt } from "./python-int.ts";
export { WORDING } from "./wording.ts";
