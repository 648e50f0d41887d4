import { evidence } from "../../evidence";
import { Fixed } from "../fixed";
import { MOST_PAIRS } from "./graph";
import { Literal, LiteralList } from "./literal";
import { LITERAL_EFFORT, meter, WATCHER_EFFORT } from "./meter";
import { traceKeep, traceLemma } from "./tracer";
import { Cause, FALSE, TRUE, trail, truthOf } from "./trail";

const HEADER_BYTES = 16;
const LARGEST_CLAUSE_BYTES = HEADER_BYTES + 2 * MOST_PAIRS;
const MOST_GLUE = 63;
const LAST_ID = 0xffff;

/**
 * A learnt clause. Its first two literals are watched, and it is a link in the list of each:
 *
 *   byte  | 0      | 4      | 8       | 10   | 12   | 13   | 14 | 16 …                       |
 *         | next 0 | next 1 | blocker | size | glue | used | id | literals, two bytes each   |
 *
 * A link is the address of a clause's `next` field, so its bit 2 says which literal is meant.
 */
@final
@unmanaged
export class Clause {
  next0: u32;
  next1: u32;
  /** One of its literals, which was true when last seen. */
  blocker: u16;
  size: u16;
  /** How many levels its literals spanned. The fewer, the more it is worth. */
  glue: u8;
  /** Whether it took part in a conflict since the last clearing. */
  used: bool;
  /** Its place in the block, from 1, by which a certificate names it. */
  id: u16;

  @inline get items(): Fixed<u16> {
    return changetype<Fixed<u16>>(changetype<usize>(this) + HEADER_BYTES);
  }

  @inline get bytes(): usize {
    return (HEADER_BYTES + 2 * <i32>this.size + 7) & ~7;
  }
}

/** By literal: the first link of its watchers, or 0. */
export const watchers = changetype<Fixed<u32, usize>>(memory.data(2 * MOST_PAIRS * 4, 4));
const bytesByRank = changetype<Fixed<i32>>(memory.data((MOST_GLUE + 1) * 4, 4));

/** The learnt clauses, end to end in one block. */
@final
@unmanaged
class Clauses {
  start: usize;
  top: usize;
  end: usize;
  private count: i32;

  @inline get isFull(): bool {
    return this.end - this.top < <usize>LARGEST_CLAUSE_BYTES || this.count === LAST_ID;
  }

  reset(block: usize, bytes: usize): void {
    this.start = block;
    this.top = block;
    this.end = block + bytes;
    this.count = 0;
    watchers.clear(2 * MOST_PAIRS);
  }

  add(list: LiteralList, glue: i32): Clause {
    const clause = changetype<Clause>(this.top);
    clause.size = <u16>list.size;
    clause.glue = <u8>min(glue, MOST_GLUE);
    clause.used = true;
    memory.copy(changetype<usize>(clause.items), changetype<usize>(list.items), 2 * list.size);
    this.append(clause);
    return clause;
  }

  /** Visits the clauses that watch a literal which has become false. Returns one that is now false, or 0. */
  @inline propagate(falsified: Literal): usize {
    let from = changetype<usize>(watchers) + 4 * falsified;
    let effort = 0;
    let link = <usize>load<u32>(from);
    for (; link !== 0; link = load<u32>(from)) {
      effort += WATCHER_EFFORT;
      const clause = changetype<Clause>(link & ~7);
      const side = (<i32>link >> 2) & 1;
      const other = clause.items[side ^ 1];
      if (truthOf[clause.blocker] === TRUE || truthOf[other] === TRUE) {
        from = link;
        continue;
      }
      const size = <i32>clause.size;
      let index = 2;
      while (index < size && truthOf[clause.items[index]] === FALSE) index++;
      effort += LITERAL_EFFORT;
      if (index < size) {
        const literal = clause.items[index];
        clause.items[index] = falsified;
        clause.items[side] = literal;
        clause.blocker = <u16>literal;
        store<u32>(from, load<u32>(link));
        watch(literal, link);
      } else if (truthOf[other] === FALSE) {
        break;
      } else {
        trail.imply(other, Cause.Clause, <u32>changetype<usize>(clause));
        from = link;
      }
    }
    meter.add(effort);
    return link & ~7;
  }

  /** At level 0, with every consequence drawn: drops the worse half, and what that level has settled. */
  clearOut(): void {
    const top = this.top;
    bytesByRank.clear(MOST_GLUE + 1);
    for (let at = this.start; at < top; at += changetype<Clause>(at).bytes) {
      bytesByRank[rankOf(changetype<Clause>(at))] += <i32>changetype<Clause>(at).bytes;
    }
    let lastRank = MOST_GLUE;
    let excess = <i32>(top - this.start) >> 1;
    while (excess > bytesByRank[lastRank]) excess -= bytesByRank[lastRank--];

    watchers.clear(2 * MOST_PAIRS);
    this.top = this.start;
    this.count = 0;
    for (let at = this.start; at < top; ) {
      const clause = changetype<Clause>(at);
      const rank = rankOf(clause);
      at += clause.bytes;
      // Within the last rank, the oldest go.
      if (rank === lastRank && excess > 0) excess -= <i32>clause.bytes;
      else if (rank <= lastRank) this.keep(clause);
    }
    meter.add(<i32>(top - this.start) / 2);
  }

  /** Moves a clause down to the top of those kept, which it may overlap. */
  private keep(clause: Clause): void {
    const kept = changetype<Clause>(this.top);
    const size = <i32>clause.size;
    const glue = clause.glue;
    const id = clause.id;
    let count = 0;
    for (let index = 0; index < size; index++) {
      const literal = clause.items[index];
      if (truthOf[literal] === TRUE) return;
      if (truthOf[literal] !== FALSE) kept.items[count++] = literal;
    }
    kept.size = <u16>count;
    kept.glue = glue;
    kept.used = false;
    this.append(kept);
    if (!evidence.isWanted || kept.id === id) return;
    traceLemma(id);
    traceKeep(kept.id);
  }

  private append(clause: Clause): void {
    assert(clause.size >= 2 && this.top + clause.bytes <= this.end);
    clause.id = <u16>++this.count;
    clause.blocker = <u16>clause.items[0];
    watch(clause.items[0], this.top);
    watch(clause.items[1], this.top + 4);
    this.top += clause.bytes;
  }
}

/** The lower, the better. */
function rankOf(clause: Clause): i32 {
  return clause.used ? <i32>clause.glue >> 1 : clause.glue;
}

function watch(literal: Literal, link: usize): void {
  store<u32>(link, watchers[literal]);
  watchers[literal] = link;
}

export const clauses = changetype<Clauses>(memory.data(offsetof<Clauses>(), 4));
