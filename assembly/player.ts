import { Option, Verdict } from "./codes";
import { job } from "./job";
import { outcome } from "./outcome";
import { Solver } from "./solver";
import { zobristKey } from "./zobrist";

/** Each deal has a SplitMix64 stream of its own, which follows from the seed and the deal's index. */
export class Chance {
  private nextDeal: u64 = 0;
  private state: u64 = 0;

  /** The deals that follow have the indices from `first` on. */
  reset(seed: u64, first: u64): void {
    this.nextDeal = zobristKey(seed) + first;
  }

  @inline beginDeal(): void {
    this.state = zobristKey(this.nextDeal++);
  }

  /** From 0 to `choices` − 1, each within 2^−32 of its share. */
  @inline pick(choices: u32): u32 {
    return <u32>(((zobristKey(this.state++) >> 32) * choices) >> 32);
  }
}

export const chance = new Chance();

/**
 * Plays each deal once, with no search and no undo. `Lost` is only that player's loss, and has no proof.
 * The order in which a player lists its moves decides every game, so it never changes.
 */
export abstract class Player extends Solver {
  @inline static get isAsked(): bool {
    return job.has(Option.Random) || job.has(Option.Greedy) || job.has(Option.Careless);
  }

  /** Asked once for each move. */
  @inline static movesGreedily(): bool {
    return job.has(Option.Careless) ? chance.pick(4) !== 0 : job.has(Option.Greedy);
  }

  /** Plays to the end, counting moves in `outcome.length`, and tells whether that won. */
  abstract play(deal: usize): bool;

  /** A game is too short to need a pause, so it is over before it is resumed. */
  begin(deal: usize): void {
    chance.beginDeal();
    outcome.verdict = this.play(deal) ? Verdict.Won : Verdict.Lost;
  }

  resume(_pauseAt: i64): bool {
    outcome.nodes = outcome.length;
    return true;
  }
}
