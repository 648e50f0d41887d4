// Unit propagation. Each function that fails has written out the clause that is false.

import { baseOf, columnOf } from "../board";
import { Clause, clauses } from "./clauses";
import { writeClause, writeCover, writeMates, writeRivals } from "./conflict-analysis";
import { counting } from "./counting";
import { firstTile, gapOf, graph, secondTile, stayOf } from "./graph";
import { isParted, joined, opposite, pairOf, parted } from "./literal";
import { LITERAL_EFFORT, meter } from "./meter";
import { Cause, literals, liveSlots, TRUE, trail, truthOf, UNSET } from "./trail";

/** Draws what follows from the new literals, by the learnt clauses and by each tile being in exactly one pair. */
export function propagate(): bool {
  while (trail.propagated < trail.size) {
    const literal = literals[trail.propagated++];
    const pair = pairOf(literal);
    meter.add(LITERAL_EFFORT);
    if (pair < graph.firstStay) {
      const holds = isParted(literal)
        ? inline.always(needMate(firstTile[pair])) && inline.always(needMate(secondTile[pair]))
        : partRivals(pair, firstTile[pair]) && partRivals(pair, secondTile[pair]);
      if (!holds) return false;
    } else if (pair < graph.pairs && !settleTile(pair, isParted(literal))) {
      return false;
    }
    const falseClause = clauses.propagate(opposite(literal));
    if (falseClause === 0) continue;
    writeClause(changetype<Clause>(falseClause));
    return false;
  }
  return true;
}

/** Joins a tile to its last mate. */
export function needMate(tile: i32): bool {
  const slots = liveSlots[tile];
  if ((slots & (slots - 1)) !== 0) return true;
  if (slots === 0) {
    writeMates(tile);
    return false;
  }
  const literal = joined(graph.pairIn(tile, slots));
  if (truthOf[literal] === UNSET) trail.imply(literal, Cause.LastMate, tile);
  return true;
}

/** A tile that stays has no mate, and the tile above stays too. One that leaves has, and so does the tile below. */
function settleTile(stay: i32, leaves: bool): bool {
  const tile = firstTile[stay];
  if (!(leaves ? needMate(tile) : partRivals(stay, tile))) return false;
  counting.isDue = true;
  const next = leaves ? tile - 1 : tile + 1;
  if (next < baseOf[columnOf[tile]] || next === gapOf[columnOf[tile]]) return true;
  const literal = leaves ? parted(stayOf[next]) : joined(stayOf[next]);
  if (truthOf[literal] === UNSET) trail.imply(literal, Cause.Cover, tile);
  if (truthOf[literal] === TRUE) return true;
  writeCover(min(tile, next));
  return false;
}

/** Parts one tile of a joined pair from its other mates. */
function partRivals(pair: i32, tile: i32): bool {
  for (let slots = liveSlots[tile]; slots !== 0; slots &= slots - 1) {
    const rival = graph.pairIn(tile, slots);
    if (rival === pair) continue;
    if (truthOf[joined(rival)] === TRUE) {
      writeRivals(pair, rival);
      return false;
    }
    trail.imply(parted(rival), Cause.Rival, pair);
  }
  return true;
}
