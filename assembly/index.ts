// The module's exports. A host calls `configure`, writes deals at `DEALS`, calls `start`,
// and calls `run` until it returns the number of deals.

import { arena } from "./arena";
import { Batch } from "./batch";
import { CarrilPlayer } from "./carril/player";
import { CarrilCertifier } from "./carril/proof/certifier";
import { CarrilSolver } from "./carril/solver";
import { Option, Proof, Reason, Verdict } from "./codes";
import { evidence } from "./evidence";
import { headStart, NO_BRANCH, Share } from "./handover";
import { job } from "./job";
import { outcome } from "./outcome";
import { chance, Player } from "./player";
import { Solver } from "./solver";
import { SumaPlayer } from "./suma/player";
import { SumaSampler } from "./suma/rare/sampler";
import { SumaSolver } from "./suma/solver";
import { Trial } from "./trial";

export { FIXED_BYTES } from "./arena";
export { DEALS, LENGTHS, LOWER_BOUNDS, NODES, OPTIMAL, PROOFS, REASONS, VERDICTS } from "./batch";
export { CarrilPruning } from "./carril/pruning";
export { Option, Proof, Reason, Verdict } from "./codes";
export { CELL_NUMBERS } from "./evidence";
export { BRANCH, LESSONS, MOST_BRANCH_BYTES } from "./handover";
export { SumaPruning } from "./suma/pruning";
export { SumaRule } from "./suma/rule";

/** The registry. The host finds a game's number here by its title, and its flags in TITLERule and TITLEPruning. */
export enum Game {
  Carril,
  Suma,
}

/** In the order of `Game`. */
const solvers: StaticArray<Solver> = [new CarrilSolver(), new SumaSolver()];
const estimators: StaticArray<Solver | null> = [null, new SumaSampler()];
const certifiers: StaticArray<Solver> = [new CarrilCertifier(), solvers[Game.Suma]];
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
  else if (evidence.isWanted) solver = certifiers[game];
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

export function start(deals: i32): void {
  headStart.reset();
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
  huntsFor: i32,
  peers: i32,
): void {
  headStart.length = length;
  headStart.lowerBound = lowerBound;
  headStart.joins = joins;
  headStart.effort = effort;
  headStart.huntsFor = huntsFor;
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

export function teach(): i32 {
  const share = solver.share();
  return share ? share.teach() : 0;
}

export function study(size: i32): void {
  const share = solver.share();
  if (share) share.study(size);
}

export function giveBranch(): i32 {
  const share = solver.share();
  return share ? share.give() : NO_BRANCH;
}
