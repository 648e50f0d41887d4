// For the checked build: works out afresh what clause learning keeps up to date, and tries its deadlocks.

import { board, columnOf, MOST_COLUMNS } from "../board";
import { Fixed } from "../fixed";
import { Clause, clauses, watchers } from "./clauses";
import { FRAME_BYTES } from "./frame";
import { firstTile, graph, MOST_PAIRS, secondTile, slotsOf, tileList } from "./graph";
import { isParted, joined, LiteralList, pairOf } from "./literal";
import { lookahead } from "./lookahead";
import {
  Cause,
  causeOf,
  detailOf,
  FALSE,
  levelEnds,
  levelOf,
  literals,
  liveSlots,
  placeOf,
  TRUE,
  trail,
  truthOf,
  UNSET,
} from "./trail";

// By pair.
const barred = changetype<Fixed<u8>>(memory.data(MOST_PAIRS));
const feet = changetype<Fixed<i16>>(memory.data(MOST_COLUMNS * 2, 2));

export function auditTrail(): void {
  for (let index = 0, level = 0; index < trail.size; index++) {
    const pair = pairOf(literals[index]);
    while (level < trail.level && levelEnds[level] <= index) level++;
    assert(truthOf[literals[index]] === TRUE && levelOf[pair] === level, "a literal on the trail is wrong");
    assert(placeOf[pair] === index, "a literal is not in its place");
    if ((causeOf[pair] !== Cause.Lookahead && causeOf[pair] !== Cause.Stuck) || level === 0) continue;
    const frame = lookahead.frameNumbered(detailOf[pair] >> 8);
    assert(changetype<usize>(frame) < lookahead.top && frame.level === level, "a literal's frame is gone");
  }
  let set = 0;
  for (let pair = 0; pair < graph.variables; pair++) set += i32(truthOf[joined(pair)] !== UNSET);
  assert(set === trail.size, "a literal is true and not on the trail");
  assert(<i32>(lookahead.top - lookahead.bottom) <= trail.size * FRAME_BYTES, "a frame was never dropped");
  for (let index = 0; index < graph.tiles; index++) {
    const tile = tileList[index];
    let live = 0;
    for (let slots = slotsOf[tile]; slots !== 0; slots &= slots - 1) {
      if (truthOf[joined(graph.pairIn(tile, slots))] !== FALSE) live |= slots & -slots;
    }
    assert(liveSlots[tile] === live, "a tile's live mates are not those of the trail");
  }
}

/** Once every consequence is drawn, no clause implies anything, and each is in the lists of both its watches. */
export function auditClauses(): void {
  let links = 0;
  for (let literal = 0; literal < 2 * graph.variables; literal++) {
    for (let link = watchers[literal]; link !== 0; link = load<u32>(link), links++) {
      assert(changetype<Clause>(link & ~7).items[(<i32>link >> 2) & 1] === literal, "a watch is misplaced");
    }
  }
  for (let at = clauses.start; at < clauses.top; at += changetype<Clause>(at).bytes, links -= 2) {
    const clause = changetype<Clause>(at);
    let hope = 0;
    for (let index = 0; index < <i32>clause.size && hope < 2; index++)
      hope += truthOf[clause.items[index]] + 1;
    assert(hope >= 2, "a clause was not propagated");
  }
  assert(links === 0, "a watch is lost");
}

/** Every literal was false before this place on the trail, but for the one that stands there. */
export function auditFalse(clause: LiteralList, place: i32): void {
  for (let index = 0; index < clause.size; index++) {
    const literal = clause.items[index];
    if (place < trail.size && literal === literals[place]) continue;
    assert(truthOf[literal] === FALSE && placeOf[pairOf(literal)] < place, "a reason does not hold");
  }
}

/** With nothing known but that the clause is false, a plain scan does not get past every tile that must leave. */
export function auditDeadlock(clause: LiteralList, step: i32): void {
  barred.clear(graph.pairs);
  for (let index = 0; index < clause.size; index++) {
    const pair = pairOf(clause.items[index]);
    if (isParted(clause.items[index])) {
      barRivals(pair, firstTile[pair]);
      barRivals(pair, secondTile[pair]);
    } else barred[pair] = 1;
  }
  for (let column = 0; column < board.columns; column++) feet[column] = graph.footOf(column, step);
  let left = graph.tiles;
  for (let before = -1; left !== before; ) {
    before = left;
    for (let column = 0; column < board.columns; column++) {
      for (; feet[column] !== graph.footOf(column, -step) + step && isLoose(feet[column], step); left--) {
        feet[column] += step;
      }
    }
  }
  if (step > 0 && graph.hasStays) {
    // The last literal, if false, makes its tiles leave.
    const last = pairOf(clause.items[clause.size - 1]);
    left = i32(
      feet[columnOf[firstTile[last]]] <= firstTile[last] ||
        feet[columnOf[secondTile[last]]] <= secondTile[last],
    );
  }
  assert(left > 0, "a deadlock has an escape that its clause does not name");
}

function barRivals(pair: i32, tile: i32): void {
  for (let slots = slotsOf[tile]; slots !== 0; slots &= slots - 1) {
    if (graph.pairIn(tile, slots) !== pair) barred[graph.pairIn(tile, slots)] = 1;
  }
}

function isLoose(foot: i32, step: i32): bool {
  for (let slots = slotsOf[foot]; slots !== 0; slots &= slots - 1) {
    const mate = graph.mateIn(foot, slots);
    if (mate === foot && step > 0) continue;
    const uncovered = (feet[columnOf[mate]] - mate) * step >= 0;
    if (barred[graph.pairIn(foot, slots)] === 0 && (uncovered || mate === foot + step)) return true;
  }
  return false;
}
