import { arena } from "../../arena";
import { outcome } from "../../outcome";
import { auditState } from "../audit";
import { Board, START } from "../board";
import { Grid } from "../grid";
import { Progress } from "../progress";
import { Scene } from "../scene";
import { HEADER_BYTES, State } from "../state";
import { Tree } from "../tree";

const MOST_MOVES: u32 = 6000;
/** Ranks count pairs of moves, and those in use must fit the bits of one word. */
const LAST_RANK: u32 = 63;
const FARTHEST_START = 110;
/** A state ranks one higher for so many moves behind it, or lines would ramble. */
export const MOVES_A_RANK: u32 = 32;
const SCENE_BITS: u32 = 12;
const RECENT_SLOTS: u32 = 1 << 13;

/** For each rank, the top of a stack of states that have moves left to try. */
const STACKS = memory.data((LAST_RANK + 1) * 4, 16);
/** By the hash of a scene, how often it has come up: a byte that stops at 255. */
const SCENES = memory.data(1 << SCENE_BITS, 16);
/** By hash, the number of the latest state. It is never cleared: a hit compares boards of this deal. */
const RECENT = memory.data(RECENT_SLOTS * 2, 16);

/**
 * The first try at a verdict: best first, a move at a time, with little to clear and hardly a branch to mispredict.
 * A state ranks by its distance, and by how often the probe has seen its scene.
 */
export class GreedyProbe {
  /** The goal state, after `Progress.Found`. */
  found: State | null = null;
  private states: usize = 0;
  protected moves: u32 = 0;
  /** A bit for each rank whose stack holds a state. */
  protected ranks: u64 = 0;

  /** False if there is no room, or the board is too long for the ranks. */
  begin(_deal: usize): bool {
    this.states = arena.take((MOST_MOVES + 1) * <u32>(HEADER_BYTES + Board.bytes()));
    if (!this.states) return false;
    const root = Tree.root(this.states);
    if (Grid.distance(root.double, root.hole) > FARTHEST_START) return false;
    memory.fill(STACKS, 0, (LAST_RANK + 1) * 4);
    GreedyProbe.beginScenes(START);
    root.age = 0;
    root.hash = Board.hash(START);
    root.untried = <u8>Board.legalSides(START, root.hole);
    GreedyProbe.swapLatest(root.hash >> 4, 0);
    this.moves = 0;
    this.ranks = GreedyProbe.push(
      root,
      GreedyProbe.rankOf(root.board, root.double, root.hole, root.untried),
      root.untried,
    );
    return true;
  }

  /** `OutOfMemory` when the probe has made all the moves that it has room for. */
  run(limit: i64): Progress {
    const bytes = Board.bytes();
    const stride = <u32>(HEADER_BYTES + bytes);
    const states = this.states;
    const stop = <u32>min<i64>(MOST_MOVES, limit - outcome.nodes + this.moves);
    const goal = Grid.goal;
    let moves = this.moves;
    let ranks = this.ranks;
    let found: State | null = null;
    while (ranks !== 0) {
      if (moves >= stop) break;
      const rank = <u32>ctz(ranks);
      const parent = load<State>(rank * 4, STACKS);
      store<State | null>(rank * 4, parent.next, STACKS);
      ranks ^= u64(!parent.next) << rank;

      // Tight moves go first. Once they are used up, the state waits a rank higher.
      const hole: u32 = parent.hole;
      const before: u32 = parent.double;
      const untried: u32 = parent.untried;
      const tight = untried & Grid.tightSides(before, hole);
      const side = ctz(tight | (untried << 4)) & 3;
      const rest = untried ^ (1 << side);
      parent.untried = <u8>rest;
      ranks |= GreedyProbe.push(parent, rank + u32(tight === 1 << side), rest);

      const state = changetype<State>(states + ++moves * stride);
      const from = Grid.neighbour(hole, side);
      const tile = Board.at(parent.board, from);
      const double = select<u32>(hole, before, from === before);
      const hash = parent.hash ^ Board.key(tile, from) ^ Board.key(tile, hole);
      Tree.grow(state, parent, bytes, from, hole, double);
      // Sliding the tile straight back gives the parent.
      const sides = Board.legalSides(state.board, from) & ~(1 << (side ^ 1));
      const age = min<u32>(255, <u32>parent.age + 1);
      state.age = <u8>age;
      state.hash = hash;
      state.untried = <u8>sides;
      if (!ASC_NO_ASSERT) auditState(state);
      if (double === goal) {
        found = state;
        break;
      }

      const earlier = changetype<State>(states + GreedyProbe.swapLatest(hash >> 4, moves) * stride);
      if (earlier.hash === hash && Board.same(earlier.board, state.board, bytes)) continue;
      ranks |= GreedyProbe.push(
        state,
        GreedyProbe.rankOf(state.board, double, from, sides) + age / MOVES_A_RANK,
        sides,
      );
    }
    outcome.nodes += moves - this.moves;
    this.moves = moves;
    this.ranks = ranks;
    this.found = found;
    if (found) return Progress.Found;
    if (ranks === 0) return Progress.Exhausted;
    return moves === MOST_MOVES ? Progress.OutOfMemory : Progress.Paused;
  }

  /** Notes the state's number under its hash, and returns that of an earlier state, which may be the same. */
  @inline protected static swapLatest(hash: u32, number: u32): u32 {
    const slot = (hash & (RECENT_SLOTS - 1)) * 2;
    const latest: u32 = load<u16>(slot, RECENT);
    store<u16>(slot, number, RECENT);
    return select<u32>(latest, 0, latest < number);
  }

  @inline protected static beginScenes(start: usize): void {
    Scene.noteObstacles(start);
    memory.fill(SCENES, 0, 1 << SCENE_BITS);
  }

  /** Counts the scene once more, and returns one for each doubling of its count and each obstacle. */
  @inline protected static meetScene(tiles: u32, pair: u32): u32 {
    const scene = Scene.hash(tiles, pair) >> (32 - SCENE_BITS);
    const count = <u32>load<u8>(scene, SCENES) + 1;
    store<u8>(scene, count - (count >> 8), SCENES);
    return 31 - clz(count) + Scene.obstacles(tiles);
  }

  /** Stacks the state unless it has no sides to try, and returns the bit of the rank that took it, if one did. */
  @inline private static push(state: State, rank: u32, sides: u32): u64 {
    rank = min(rank, LAST_RANK);
    const below = load<usize>(rank * 4, STACKS);
    state.next = changetype<State | null>(below);
    store<usize>(rank * 4, select<usize>(changetype<usize>(state), below, sides), STACKS);
    return u64(sides !== 0) << rank;
  }

  /** Half the distance, plus the scene's penalty, plus one if every move is a detour. */
  @inline private static rankOf(board: usize, double: u32, hole: u32, sides: u32): u32 {
    const penalty = GreedyProbe.meetScene(Scene.tiles(board, double), (double << 8) | hole);
    const onlyDetours = u32((sides & Grid.tightSides(double, hole)) === 0);
    return ((Grid.distance(double, hole) + 1) >> 1) + penalty + onlyDetours;
  }
}
