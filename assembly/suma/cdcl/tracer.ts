// The derivation of each learnt clause, as the evidence of a certificate. docs/formats.md has the format.
// Each function but the last two names a clause, which the checker resolves with those before it.

import { evidence } from "../../evidence";
import { writeCell } from "../backjumping/tracer";
import { Fixed } from "../fixed";
import { firstTile, secondTile, uprightCellOf } from "./graph";
import { isParted, LiteralList, pairOf } from "./literal";

export function traceMates(tile: i32): void {
  evidence.begin("t");
  writeTile(tile);
  evidence.end();
}

export function traceRivals(pair: i32, rival: i32): void {
  const first = firstTile[pair];
  const shared = first === firstTile[rival] || first === secondTile[rival] ? first : secondTile[pair];
  evidence.begin("r");
  writeTile(shared);
  writeTile(first + secondTile[pair] - shared);
  writeTile(firstTile[rival] + secondTile[rival] - shared);
  evidence.end();
}

/** If `held` is a tile, the deadlock is one that joining it to `mate` would close. */
export function traceDeadlock(step: i32, held: i32, mate: i32, culprits: Fixed<u8>, count: i32): void {
  evidence.begin(held < 0 ? "d" : "h");
  evidence.number(i32(step < 0));
  if (held >= 0) {
    writeTile(held);
    writeTile(mate);
  }
  for (let index = 0; index < count; index++) writeTile(culprits[index]);
  evidence.end();
}

/** A clause on staying alone, whose joined literals come first. */
export function traceCount(clause: LiteralList): void {
  let leaving = 0;
  while (leaving < clause.size && !isParted(clause.items[leaving])) leaving++;
  evidence.begin("c");
  evidence.number(leaving);
  for (let index = 0; index < clause.size; index++) writeTile(firstTile[pairOf(clause.items[index])]);
  evidence.end();
}

export function traceLemma(id: i32): void {
  evidence.begin("l");
  evidence.number(id);
  evidence.end();
}

/** The resolvent is a lemma from now on. */
export function traceKeep(id: i32): void {
  evidence.begin("k");
  evidence.number(id);
  evidence.end();
}

/** The resolvent has one literal, which holds from now on, or none, which ends the proof. */
export function traceUnit(): void {
  evidence.begin("k");
  evidence.end();
}

function writeTile(tile: i32): void {
  writeCell(uprightCellOf[tile]);
}
