// How much a particle promises: a rough count of the winnable deals that will grow from it. This is the twisting
// function of the sampler. Any that is above zero leaves the estimate unbiased, and a good one keeps the weights even.

import { job } from "../../../job";
import { Fixed } from "../../fixed";
import { SumaRule } from "../../rule";
import { chance } from "../chance";
import { footOf, levelOf, MOST_COLUMNS, MOST_MOVES, movesOfColumn, touchedBy } from "../grid";
import { Particle } from "./particle";

// These two, and the powers in `prepareGuide`, are fitted to the boards with ten columns.
const CLASH_COST = 3.5;
const NEAR_PAIRS = 5;

/** By a column's empty cells: the odds of filling the next. They keep the columns level. */
const roomOdds = changetype<Fixed<f64, f64>>(memory.data(8 * 32, 8));
/** By the number of winning moves. Most of them stay, and divide the weights of the next steps too. */
const promise = changetype<Fixed<f64, f64>>(memory.data(8 * (MOST_MOVES + 1), 8));
/** `promise`, divided by that number. */
const worth = changetype<Fixed<f64, f64>>(memory.data(8 * (MOST_MOVES + 1), 8));
const columnOdds = changetype<Fixed<f64, f64>>(memory.data(8 * MOST_COLUMNS, 8));
/** For each move, the odds of it and all before it. */
const oddsUpTo = changetype<Fixed<f64, f64>>(memory.data(8 * MOST_MOVES, 8));

export const NO_MOVE = -1;

export function prepareGuide(): void {
  for (let room = 0; room <= job.rows; room++) roomOdds[room] = sqrt<f64>(room);
  promise[0] = 1;
  for (let moves = 1; moves <= MOST_MOVES; moves++) {
    promise[moves] = 1 / (moves * sqrt(sqrt<f64>(moves)));
    worth[moves] = promise[moves] / moves;
  }
}

/** 1 for a whole deal. */
export function promiseOf(particle: Particle, pairsToLay: i32): f64 {
  if (pairsToLay === 0) return 1;
  // Two pairs of one class that lie near each other can often swap tiles, which makes one deal of two pairings.
  const clashes = Math.exp((-CLASH_COST * particle.clashesInStock) / (pairsToLay + NEAR_PAIRS));
  return clashes * promise[<i32>popcnt(particle.winning)];
}

/** The product of the odds of the cells that are still empty, which `drawMove` takes out of the weight one by one. */
export function oddsOfRoom(particle: Particle): f64 {
  let product = 1.0;
  for (let column = 0; column < job.cols; column++) {
    for (let room = roomIn(particle, column); room > 0; room--) product *= roomOdds[room];
  }
  return product;
}

/**
 * Draws the move to take back, or `NO_MOVE` where none fits. Sets the particle's weight to the odds
 * of the cells that the move fills, divided by its chance.
 */
export function drawMove(particle: Particle): i32 {
  const cols = job.cols;
  for (let column = 0; column < cols; column++) columnOdds[column] = roomOdds[roomIn(particle, column)];
  let total = 0.0;
  for (let first = 0, move = 0; first < cols; first++) {
    // The winning moves in other columns will still win, and so will the new one.
    const others = particle.winning & ~movesOfColumn[first];
    const room = roomIn(particle, first);
    if (room > 1 && job.plays(SumaRule.ColumnSum)) {
      total += roomOdds[room] * roomOdds[room - 1] * worth[1 + <i32>popcnt(others)];
    }
    oddsUpTo[move++] = total;
    for (let second = first + 1; second < cols; second++) {
      total += roomOdds[room] * columnOdds[second] * worth[1 + <i32>popcnt(others & ~movesOfColumn[second])];
      oddsUpTo[move++] = total;
    }
  }
  particle.weight = 0;
  if (total === 0) return NO_MOVE;
  const drawn = chance.below(total);
  let move = 0;
  while (oddsUpTo[move] <= drawn) move++;
  particle.weight = total / worth[1 + <i32>popcnt(particle.winning & ~touchedBy(move))];
  return move;
}

function roomIn(particle: Particle, column: i32): i32 {
  return levelOf(footOf(particle.position, column));
}
