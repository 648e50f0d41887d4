// The module's exports. A host calls `configure`, writes deals at `DEALS` or has `deal` do so,
// calls `start`, and calls `run` until it returns the number of deals.

import { arena } from "./arena";
import { Batch } from "./batch";
import { CarrilCounter } from "./carril/count/counter";
import { CarrilPlayer } from "./carril/player";
import { CarrilCertifier } from "./carril/proof/certifier";
import { CarrilSolver } from "./carril/solver";
import { Option, Proof, Reason, Verdict } from "./codes";
import { tally } from "./count/counter";
import { dealBatch } from "./dealer";
import { evidence } from "./evidence";
import { headStart, NO_BRANCH, Share } from "./handover";
import { job } from "./job";
import { outcome } from "./outcome";
import { chance, Player } from "./player";
import { Solver } from "./solver";
import { stats } from "./stats";
import { SumaCounter } from "./suma/count/counter";
import { SumaPlayer } from "./suma/player";
import { PlantedSampler } from "./suma/rare/planted/sampler";
import { SmcSampler } from "./suma/rare/smc/sampler";
import { SumaSolver } from "./suma/solver";
import { Trial } from "./trial";

export { FIXED_BYTES } from "./arena";
export {
  countNodes,
  countVerdict,
  DEALS,
  LENGTHS,
  LOWER_BOUNDS,
  NODES,
  OPTIMAL,
  PROOFS,
  REASONS,
  UPPER_BOUNDS,
  VERDICTS,
} from "./batch";
export { CarrilPruning, CarrilStage } from "./carril/pruning";
export { Option, Proof, Reason, Verdict } from "./codes";
export { DECK, FIXED_CELLS, SHUFFLE_KEY } from "./dealer";
export { CELL_NUMBERS } from "./evidence";
export { BRANCH, MOST_BRANCH_BYTES, SHARED_NOGOODS } from "./handover";
export { PASSES, STAGE_NODES } from "./stats";
export { SumaPruning, SumaStage } from "./suma/pruning";
export { SumaRule } from "./suma/rule";

/** The registry. The host finds a game's number here by its title, and its flags in TITLERule and TITLEPruning. */
export enum Game {
  Carril,
  Suma,
}

/** In the order of `Game`. */
const solvers: StaticArray<Solver> = [new CarrilSolver(), new SumaSolver()];
const estimators: StaticArray<Solver | null> = [null, new PlantedSampler()];
const smcEstimators: StaticArray<Solver | null> = [null, new SmcSampler()];
const certifiers: StaticArray<Solver> = [new CarrilCertifier(), solvers[Game.Suma]];
const counters: StaticArray<Solver> = [new CarrilCounter(solvers[Game.Carril]), new SumaCounter()];
const players: StaticArray<Player> = [new CarrilPlayer(), new SumaPlayer()];
const trial = new Trial(players[0]);
const batch = new Batch();
let solver: Solver = solvers[0];

/** Sets the job, which the host has checked, and returns how many deals fit in a batch. */
export function configure(
  game: Game,
  suits: i32,
  rows: i32,
  cols: i32,
  rules: i32,
  options: i32,
  depth: i32,
  maxNodes: f64,
  arenaBytes: f64,
  disabledPruning: i32,
): i32 {
  job.suits = suits;
  job.rows = rows;
  job.cols = cols;
  job.rules = rules;
  job.options = options;
  job.depth = depth;
  job.maxNodes = <i64>maxNodes;
  job.disabled = disabledPruning;
  arena.setCapacity(<u64>arenaBytes);
  trial.player = players[game];
  if (job.has(Option.Trial)) solver = trial;
  else if (Player.isAsked) solver = players[game];
  else if (job.has(Option.Count)) solver = counters[game];
  else if (evidence.isWanted) solver = certifiers[game];
  else if (job.has(Option.Smc)) solver = <Solver>smcEstimators[game];
  else solver = job.has(Option.Estimate) ? <Solver>estimators[game] : solvers[game];
  solver.prepare();
  return batch.capacity;
}

/** For a player: the next deals draw their chance as those of this seed from index `first` on. */
export function seedChance(seed: f64, first: f64): void {
  chance.reset(<u64>seed, <u64>first);
}

/** For `Option.Trial`: how often each deal is played. */
export function setTrialGames(games: i32): void {
  trial.games = games;
}

/** Deals a batch from index `first` on, by the recipe that the host has written: see dealer.ts. */
export function deal(first: f64, count: i32, tiles: i32, fixedCells: i32): void {
  dealBatch(<u64>first, count, tiles, fixedCells);
}

export function start(deals: i32): void {
  headStart.reset();
  stats.reset();
  batch.start(deals);
}

/**
 * Searches about `nodes` positions and returns how many deals are finished.
 * When it pauses within a deal, that deal's results so far are in the columns too.
 */
export function run(nodes: i32): i32 {
  return batch.run(solver, <i64>nodes);
}

/** Ends the next unfinished deal with what is known of it, and returns how many are finished. */
export function abandon(reason: Reason): i32 {
  return batch.abandon(reason);
}

// The line and the witness are those of the last deal searched.

export function lineAddress(): usize {
  return outcome.line;
}

export function witnessAddress(): usize {
  return outcome.witness;
}

export function witnessSize(): i32 {
  return outcome.witnessSize;
}

// For a batch of one: see stats.ts.

export function settleStats(): i32 {
  return stats.settle();
}

export function clearStats(): void {
  stats.clear();
}

// For a batch of one with `Option.Count`: see count/counter.ts.

/** Between `start` and the first `run`. */
export function askCount(length: i32, spent: f64, most: f64, wanted: i32): void {
  tally.length = length;
  tally.spent = <i64>spent;
  tally.most = most;
  tally.wanted = wanted;
  tally.lines = 0;
}

export function countedLines(): f64 {
  return tally.lines;
}

// For a batch of one with `Option.Certify`: see evidence.ts.

/** Between `start` and the first `run`. */
export function giveClaim(verdict: Verdict, length: i32, lowerBound: i32, optimal: bool, proof: Proof): void {
  evidence.reset();
  evidence.verdict = verdict;
  evidence.length = length;
  evidence.lowerBound = lowerBound;
  evidence.optimal = optimal;
  evidence.proof = proof;
}

export function isEvidenceComplete(): bool {
  return evidence.isComplete;
}

// For a batch of one, whose search is shared or saved: see handover.ts.

/** Between `start` and the first `run`. */
export function giveHeadStart(
  length: i32,
  lowerBound: i32,
  joins: bool,
  effort: i32,
  probesFor: i32,
  peers: i32,
): void {
  headStart.length = length;
  headStart.lowerBound = lowerBound;
  headStart.joins = joins;
  headStart.effort = effort;
  headStart.probesFor = probesFor;
  headStart.peers = peers;
}

export function waits(): bool {
  const share = solver.share();
  return share ? share.waits() : false;
}

export function effort(): i32 {
  const share = solver.share();
  return share ? share.effort() : headStart.effort;
}

export function takeBranch(lowerBound: i32, size: i32): bool {
  return (<Share>solver.share()).take(lowerBound, size);
}

export function writeBranch(): i32 {
  const share = solver.share();
  return share ? share.write() : NO_BRANCH;
}

export function exportNogoods(): i32 {
  const share = solver.share();
  return share ? share.exportNogoods() : 0;
}

export function importNogoods(size: i32): void {
  const share = solver.share();
  if (share) share.importNogoods(size);
}

export function giveBranch(isNeeded: bool): i32 {
  const share = solver.share();
  return share ? share.give(isNeeded) : NO_BRANCH;
}
