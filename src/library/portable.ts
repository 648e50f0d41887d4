// The exports that are the same in Node and in a browser.

export type { Proof, Reason, Verdict } from "../engine/engine.ts";
export { DEFAULT_BUDGETS, SOLVER_VERSION } from "../engine/search.ts";
export {
  type DealOptions,
  type DealsOptions,
  deal,
  deals,
  type NumberedDeal,
  randomSeed,
} from "../games/deal.ts";
export type { Difficulty } from "../games/difficulty.ts";
export type { ExportedFiles } from "../games/encoding.ts";
export { type ErrorCode, FichasError, type Problem } from "../games/errors.ts";
export { type ExportFormat, type ExportOptions, exportDeal } from "../games/export.ts";
export type { CarrilSetup, SumaSetup } from "../games/index.ts";
export { LIMITS } from "../games/limits.ts";
export type { Direction, FaultCode, Landmarks } from "../games/moves.ts";
export type { Place } from "../games/place.ts";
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
} from "../games/play.ts";
export type {
  DealId,
  GameName,
  Move,
  Position,
  Setup,
  SetupOptions,
  Size,
} from "../games/position.ts";
export { fittingSizes, resolveSetup } from "../games/setup.ts";
export { type Cell, formatTile, type Tile } from "../games/tile.ts";
export { type CertificateSource, type CheckResult, checkCertificate } from "../proof/check.ts";
export type { Claim } from "../proof/claim.ts";
export type { CertifyOptions } from "../runtime/certify.ts";
export type { Depth } from "../runtime/options.ts";
export type { SavedSearch } from "../runtime/saved-search.ts";
export type { SolveOptions } from "../runtime/solve.ts";
export type { SolveManyOptions } from "../runtime/solve-many.ts";
export type { SolveProgress, SolveResult } from "../runtime/solve-task.ts";
export { studiesToCsv } from "../study/csv.ts";
export type { Grade } from "../study/grade.ts";
export type { PlayerName } from "../study/identity.ts";
export type { CurvePoint } from "../study/lengths.ts";
export type { StudyOptions } from "../study/plan.ts";
export type { DepthRate, RareResult, StudyResult } from "../study/result.ts";
export type { WinnableDeal, WinnableOptions } from "../study/winnable.ts";
export * from "../text/index.ts";
export { studyCommand } from "../wording/commands.ts";
