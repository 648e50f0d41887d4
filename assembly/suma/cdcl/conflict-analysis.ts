// Every clause that the search relies on is written out here: the facts, when a conflict needs them,
// and the clauses learnt from them. For a certificate, each is traced as it is written.
// A learnt clause keeps "these two pair" as it is. The rival pair that parted them would make it shorter, but true of that rival alone.

import { evidence } from "../../evidence";
import { board, columnOf } from "../board";
import { Fixed } from "../fixed";
import { activity } from "./activity";
import { auditDeadlock, auditFalse } from "./audit";
import { Clause } from "./clauses";
import { counting } from "./counting";
import { culprits, listEscapes, NO_TILE } from "./deadlock";
import { Frame } from "./frame";
import { firstTile, graph, MOST_PAIRS, secondTile, slotsOf, stayOf } from "./graph";
import { joined, LIST_BYTES, LiteralList, opposite, pairOf, parted } from "./literal";
import { isDeadlocked, lookahead } from "./lookahead";
import { meter } from "./meter";
import { traceCount, traceDeadlock, traceLemma, traceMates, traceRivals, traceUnit } from "./tracer";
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
  if (evidence.isWanted) traceRivals(pair, rival);
}

/** A tile is joined to one of its mates. */
export function writeMates(tile: i32): void {
  written.size = 0;
  for (let slots = slotsOf[tile]; slots !== 0; slots &= slots - 1) {
    written.push(joined(graph.pairIn(tile, slots)));
  }
  if (evidence.isWanted) traceMates(tile);
}

/** If a tile stays, so does the one above it. */
export function writeCover(lower: i32): void {
  written.size = 0;
  written.push(joined(stayOf[lower + 1]));
  written.push(parted(stayOf[lower]));
  if (evidence.isWanted) traceCount(written);
}

/** Why the last count failed. */
export function writeCount(): void {
  counting.explainBreak(written);
  if (evidence.isWanted) traceCount(written);
}

export function writeClause(clause: Clause): void {
  clause.used = true;
  written.size = clause.size;
  memory.copy(changetype<usize>(written.items), changetype<usize>(clause.items), 2 * written.size);
  if (evidence.isWanted) traceLemma(clause.id);
}

/** The deadlock with the fewest escapes, after a lookahead that failed. */
export function writeDeadlock(): void {
  const frame = lookahead.frame;
  let best = 0;
  let fewest = i32.MAX_VALUE;
  for (let column = 0; column < board.columns; column++) {
    if (!isDeadlocked(frame, column)) continue;
    listEscapes(frame, NO_TILE, column, written);
    if (written.size < fewest) best = column;
    fewest = min(fewest, written.size);
  }
  writeStuck(frame, best);
}

function writeStuck(frame: Frame, column: i32): void {
  const count = listEscapes(frame, NO_TILE, column, written);
  if (!ASC_NO_ASSERT) auditDeadlock(written, frame.direction.step);
  if (evidence.isWanted) traceDeadlock(frame.direction.step, NO_TILE, NO_TILE, culprits, count);
}

/** The deadlock that joining this pair would close: it is parted, or one of the escapes is joined. */
function writeDoom(pair: i32): void {
  const frame = lookahead.frameNumbered(detailOf[pair] >> 8);
  const held = <i32>detailOf[pair] & 255;
  const mate = firstTile[pair] + secondTile[pair] - held;
  const count = listEscapes(frame, held, columnOf[mate], written);
  written.push(parted(pair));
  if (!ASC_NO_ASSERT) auditDeadlock(written, frame.direction.step);
  if (evidence.isWanted) traceDeadlock(frame.direction.step, held, mate, culprits, count);
}

/** The clause that implied this pair's literal. */
function writeReason(pair: i32): void {
  const cause = causeOf[pair];
  assert(cause !== Cause.Choice);
  if (cause === Cause.Rival) writeRivals(pair, detailOf[pair]);
  else if (cause === Cause.LastMate) writeMates(detailOf[pair]);
  else if (cause === Cause.Clause) writeClause(changetype<Clause>(detailOf[pair]));
  else if (cause === Cause.Lookahead) writeDoom(pair);
  else if (cause === Cause.Cover) writeCover(min(firstTile[pair], <i32>detailOf[pair]));
  else if (cause === Cause.Stuck)
    writeStuck(lookahead.frameNumbered(detailOf[pair] >> 8), columnOf[firstTile[pair]]);
  else {
    counting.supposeOpposite(firstTile[pair], detailOf[pair]);
    writeCount();
  }
}

/**
 * Learnt clauses leave out what holds at level 0, so a certificate derives each such literal, from this place
 * on the trail. That leaves no mark on the search, which thus takes the same course with a certificate as without.
 */
export function traceUnits(from: i32): void {
  const effort = meter.effort;
  for (let index = from; index < trail.size; index++) {
    const pair = pairOf(literals[index]);
    if (causeOf[pair] === Cause.Choice) continue;
    if (causeOf[pair] === Cause.Clause) traceLemma(changetype<Clause>(detailOf[pair]).id);
    else writeReason(pair);
    traceUnit();
  }
  meter.effort = effort;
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
  seen.clear(graph.variables);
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
