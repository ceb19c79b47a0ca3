export {
  type Datfile,
  type DatfileClock,
  type DatfileProblem,
  MAX_DATFILE_BYTES,
  type Stamp,
} from "./datfile.ts";
export { formatDatfile } from "./format-datfile.ts";
export { type DatfileResult, parseDatfile } from "./parse-datfile.ts";
export { type RepairCode, type RepairResult, type RepairTime, repairDatfile } from "./repair-datfile.ts";
export { formatValue } from "./value.ts";
