export type { Result, Screens, Suite } from "./case.ts";
export { type CheckOptions, check, failedReport, type Report } from "./check.ts";
export { CheckError, JudgeError } from "./check-error.ts";
export { eekotsiSuite } from "./eekotsi/suite.ts";
export { failureLines } from "./failure-lines.ts";
export { type GradeOptions, grade, type Mark, sourcesOfClass } from "./grade.ts";
export {
  type DifferingMark,
  type FilledGradebook,
  type Gradebook,
  type Marked,
  readGradebook,
} from "./gradebook/gradebook.ts";
export { type OwnMark, parseOwnMarks } from "./gradebook/own-marks.ts";
export { isSameName } from "./gradebook/owners.ts";
export { lukupeliSuite } from "./lukupeli/suite.ts";
export { playModel } from "./record/play-model.ts";
export { type Recording, type RecordOptions, record } from "./record/record.ts";
export { updateSuite } from "./record/update.ts";
export { pairsSuite, parseSuite, unitTestSuite } from "./suite-file/parse.ts";
export { suiteJsonSchema } from "./suite-file/schema.ts";
export { stripSuite } from "./suite-file/write.ts";
export type { Origin } from "./work/naming.ts";
export type { Source } from "./work/sources.ts";
