import type { Assertion } from "../../games/evidence.ts";
import type { Setup } from "../../games/position.ts";
import { type Core, flagsOf } from "./core.ts";
import { Layout } from "./layout.ts";

/** An engine's part in a certificate, as assembly/evidence.ts describes it. */
export class Evidence {
  private readonly core: Core;
  private pieces: Uint8Array[] = [];

  constructor(core: Core) {
    this.core = core;
  }

  get isComplete(): boolean {
    return this.core.isEvidenceComplete() !== 0;
  }

  /** Right after a position is loaded, for a job with the option `certify`. */
  begin(
    setup: Setup,
    { verdict, length, lowerBound, optimal }: Omit<Assertion, "depth" | "upperBound">,
    proof = "none",
  ): void {
    const { core } = this;
    this.pieces = [];
    new Uint8Array(core.memory.buffer, core.CELL_NUMBERS.value).set(new Layout(setup).sources);
    core.giveClaim(
      flagsOf(core.Verdict, [verdict]),
      length ?? -1,
      lowerBound,
      optimal,
      flagsOf(core.Proof, [proof]),
    );
  }

  /** The core calls this whenever its buffer is full. */
  keep(address: number, bytes: number): void {
    this.pieces.push(new Uint8Array(this.core.memory.buffer, address, bytes).slice());
  }

  /** The text since the last call. */
  drain(): Uint8Array[] {
    return this.pieces.splice(0);
  }
}
