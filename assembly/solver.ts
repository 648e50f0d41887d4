import { Share } from "./handover";

/**
 * One game's search. It reads `job`, writes `outcome` and takes its memory from `arena`.
 * An outcome depends on the job and the deal alone: not on earlier deals, nor on where slices end.
 */
export abstract class Solver {
  /** Precomputes whatever depends on the job alone. */
  abstract prepare(): void;

  /**
   * Takes up a deal. Its cells run row by row from the top, two bytes each:
   * the left face then the right face, or 255 twice where there is no tile.
   */
  abstract begin(deal: usize): void;

  /** Searches until the deal is finished (true) or `outcome.nodes` has reached `pauseAt` (false). */
  abstract resume(pauseAt: i64): bool;

  /** Once the deal's search can be shared or saved. A solver that offers this also heeds `headStart`. */
  share(): Share | null {
    return null;
  }
}
