import { Verdict } from "./codes";
import { outcome } from "./outcome";
import { chance, Player } from "./player";
import { Solver } from "./solver";

/**
 * Has a player play each deal `games` times, and counts the wins in `outcome.length`. One win proves the deal won.
 * Every deal gets the same chance, so that the count depends on the deal alone.
 */
export class Trial extends Solver {
  games: i32 = 0;
  private deal: usize = 0;
  private played: i32 = 0;

  constructor(public player: Player) {
    super();
  }

  prepare(): void {
    this.player.prepare();
  }

  begin(deal: usize): void {
    this.deal = deal;
    this.played = 0;
    chance.reset(0, 0);
  }

  resume(pauseAt: i64): bool {
    let wins = outcome.length;
    for (; this.played < this.games && outcome.nodes < pauseAt; this.played++) {
      outcome.length = 0;
      chance.beginDeal();
      if (this.player.play(this.deal)) wins++;
      outcome.nodes += outcome.length + 1;
    }
    outcome.length = wins;
    if (wins > 0) outcome.verdict = Verdict.Won;
    return this.played === this.games;
  }
}
