// Every clause that the search relies on is written out here: the facts, when a conflict needs them,
// and the clauses learnt from them.

import { board, columnOf } from "../board";
import { Fixed } from "../fixed";
import { activity } from "./activity";
import { auditDeadlock, auditFalse } from "./audit";
import { Clause } from "./clauses";
import { listEscapes, NO_TILE } from "./deadlock";
import { firstTile, graph, MOST_PAIRS, secondTile, slotsOf } from "./graph";
import { joined, LIST_BYTES, LiteralList, opposite, pairOf, parted } from "./literal";
import { lookahead } from "./lookahead";
import { Cause, causeOf, detailOf, levelOf, literals, trail } from "./trail";

/** The clause that was written last. */
const written = changetype<LiteralList>(memory.data(LIST_BYTES, 4));
/** Its first literal is the one that it implies, and its second is of the highest level among the rest. */
export const learnt = changetype<LiteralList>(memory.data(LIST_BYTES, 4));

const seen = changetype<Fixed<u8>>(memory.data(MOST_PAIRS));
const hasLevel = changetype<Fixed<u8>>(memory.data(MOST_PAIRS));

/** Two pairs that share a tile are not both joined. */
export function writeRivals(pair: i32, rival: i32): void {
  written.size = 0;
  written.push(parted(pair));
  written.push(parted(rival));
}

/** A tile is joined to one of its mates. */
export function writeMates(tile: i32): void {
  written.size = 0;
  for (let slots = slotsOf[tile]; slots !== 0; slots &= slots - 1) {
    written.push(joined(graph.pairIn(tile, slots)));
  }
}

export function writeClause(clause: Clause): void {
  clause.used = true;
  written.size = clause.size;
  memory.copy(changetype<usize>(written.items), changetype<usize>(clause.items), 2 * written.size);
}

/** The deadlock with the fewest escapes, after a lookahead that failed. */
export function writeDeadlock(): void {
  const frame = lookahead.frame;
  let best = 0;
  let fewest = i32.MAX_VALUE;
  for (let column = 0; column < board.columns; column++) {
    if (frame.empties(column)) continue;
    listEscapes(frame, NO_TILE, column, written);
    if (written.size < fewest) best = column;
    fewest = min(fewest, written.size);
  }
  listEscapes(frame, NO_TILE, best, written);
  if (!ASC_NO_ASSERT) auditDeadlock(written, frame.direction.step);
}

/** The deadlock that joining this pair would close: it is parted, or one of the escapes is joined. */
function writeDoom(pair: i32): void {
  const frame = lookahead.frameNumbered(detailOf[pair] >> 8);
  const held = <i32>detailOf[pair] & 255;
  listEscapes(frame, held, columnOf[firstTile[pair] + secondTile[pair] - held], written);
  written.push(parted(pair));
  if (!ASC_NO_ASSERT) auditDeadlock(written, frame.direction.step);
}

/** The clause that implied this pair's literal. */
function writeReason(pair: i32): void {
  const cause = causeOf[pair];
  assert(cause !== Cause.Choice);
  if (cause === Cause.Rival) writeRivals(pair, detailOf[pair]);
  else if (cause === Cause.LastMate) writeMates(detailOf[pair]);
  else if (cause === Cause.Clause) writeClause(changetype<Clause>(detailOf[pair]));
  else writeDoom(pair);
}

/** The highest level in the clause that was written last, which is false. */
export function conflictLevel(): i32 {
  if (!ASC_NO_ASSERT) auditFalse(written, trail.size);
  let level = 0;
  for (let index = 0; index < written.size; index++)
    level = max(level, levelOf[pairOf(written.items[index])]);
  return level;
}

/**
 * Resolves that clause with the reasons for its literals of the trail's last level, latest first,
 * until only one of them is left. Fills `learnt`, and returns its glue.
 */
export function analyse(): i32 {
  const level = trail.level;
  let unresolved = 0;
  let index = trail.size;
  seen.clear(graph.pairs);
  learnt.size = 1;
  while (true) {
    for (let item = 0, size = written.size; item < size; item++) {
      const literal = written.items[item];
      const pair = pairOf(literal);
      if (seen[pair] !== 0 || levelOf[pair] === 0) continue;
      seen[pair] = 1;
      activity.note(pair);
      if (levelOf[pair] === level) unresolved++;
      else learnt.push(literal);
    }
    do index--;
    while (seen[pairOf(literals[index])] === 0);
    if (--unresolved === 0) break;
    writeReason(pairOf(literals[index]));
    if (!ASC_NO_ASSERT) auditFalse(written, index);
  }
  learnt.items[0] = opposite(literals[index]);
  activity.age();
  return orderLearnt();
}

/** Puts the second literal in its place, and counts the levels. */
function orderLearnt(): i32 {
  let levels = 0;
  hasLevel.clear(trail.level);
  for (let index = 1; index < learnt.size; index++) {
    const literal = learnt.items[index];
    const level = levelOf[pairOf(literal)];
    levels += 1 - hasLevel[level];
    hasLevel[level] = 1;
    if (level <= levelOf[pairOf(learnt.items[1])]) continue;
    learnt.items[index] = learnt.items[1];
    learnt.items[1] = literal;
  }
  return levels;
}
