// The exports that are the same in Node and in a browser.

export { type CertificateSource, type CheckResult, checkCertificate } from "./formats/certificates/check.ts";
export type { Claim } from "./formats/certificates/claim.ts";
export { type DealSource, parseDeal, readDealBatches, readDeals } from "./formats/deals/parse.ts";
export type { DealEntry, ParseOptions } from "./formats/deals/position.ts";
export { type FormatOptions, formatDeal } from "./formats/deals/printed.ts";
export { type ExportFormat, type ExportOptions, exportDeal, exportFormats } from "./formats/export.ts";
export { formatLink, type LinkedGame, type LinkOptions, parseLink } from "./formats/links/link.ts";
export { parseMoves, readMoves } from "./formats/moves.ts";
export { drawFace, type Pips } from "./formats/pictures/pips.ts";
export { describeProblem } from "./formats/problems.ts";
export { escapeControls } from "./formats/quoting.ts";
export { type ReadRecord, type RecordEntry, type RecordSource, readRecords } from "./formats/records/read.ts";
export { type DealRecord, type RecordRequest, recordColumns } from "./formats/records/record.ts";
export { type RecordCheck, verifyRecordBatches, verifyRecords } from "./formats/records/verify.ts";
export { csvWriter, jsonWriter, type RecordWriter, toCsv } from "./formats/records/writer.ts";
export type { Labels } from "./formats/text/fields.ts";
export {
  type DealOptions,
  type DealsOptions,
  deal,
  deals,
  type NumberedDeal,
  randomSeed,
} from "./games/deal.ts";
export {
  describeGame,
  type GameDescription,
  type GameWords,
  type RuleDescription,
} from "./games/describe.ts";
export { DIFFICULTIES, type Difficulty } from "./games/difficulty.ts";
export { type ErrorCode, FichasError, type Problem } from "./games/errors.ts";
export type { ExportedFiles } from "./games/game.ts";
export type { CarrilSetup, SumaSetup } from "./games/index.ts";
export { LIMITS } from "./games/limits.ts";
export type { Direction, FaultCode, Landmarks } from "./games/moves.ts";
export {
  describeMove,
  type IllegalMove,
  inspectMove,
  isWon,
  landmarks,
  legalMoves,
  type MoveDetails,
  play,
  type Verification,
  verify,
} from "./games/play.ts";
export type {
  DealId,
  GameName,
  Move,
  Position,
  Setup,
  SetupOptions,
  Size,
} from "./games/position.ts";
export { fittingSizes, GAME_NAMES, resolveSetup } from "./games/setup.ts";
export { type Cell, formatTile, type Tile } from "./games/tile.ts";
export type { Language, Place } from "./games/words.ts";
export type { AnalyseOptions, Analysis, Choice } from "./solver/analysis/analyse.ts";
export type { Blame } from "./solver/analysis/blame.ts";
export type { Hint, HintOptions } from "./solver/analysis/hint.ts";
export type { CertifyOptions } from "./solver/certify.ts";
export {
  type BadRecord,
  type CompareOptions,
  type Comparison,
  type Conflict,
  compare,
  type RunCounts,
} from "./solver/comparison/compare.ts";
export { matchRecords } from "./solver/comparison/matcher.ts";
export type { Proof, Reason, Verdict } from "./solver/engine/engine.ts";
export { DEFAULT_BUDGETS, SOLVER_VERSION } from "./solver/engine/search.ts";
export { describeOptions, type OptionDescription, type OptionsOf } from "./solver/options/check.ts";
export type { Call } from "./solver/options/table.ts";
export type { Depth, Lengths } from "./solver/options/values.ts";
export type { SavedSearch } from "./solver/shared-search/saved.ts";
export type { SolveOptions } from "./solver/solve.ts";
export type { Solved, SolveManyOptions } from "./solver/solve-many.ts";
export type { SolveProgress, SolveResult } from "./solver/solve-task.ts";
export { solveCommand, studyCommand } from "./solver/study/command.ts";
export { studiesToCsv } from "./solver/study/csv.ts";
export type { Grade } from "./solver/study/grade.ts";
export type { PlayerName } from "./solver/study/identity.ts";
export type { CurvePoint } from "./solver/study/lengths.ts";
export type { StudyOptions } from "./solver/study/plan.ts";
export { RELIABILITY } from "./solver/study/rare/mean.ts";
export type { DepthRate, RareResult, StudyResult } from "./solver/study/result.ts";
export type { WinnableDeal, WinnableOptions } from "./solver/study/winnable.ts";
