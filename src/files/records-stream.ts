import type { Destination } from "./destination.ts";
import { GRACE_MS, Outlet } from "./outlet.ts";
import type { RecordsWriter } from "./records.ts";

/** Records for a reader. A slow one holds the study back, but not for long once the run is stopped. */
export class RecordsStream implements RecordsWriter {
  readonly isResumed = false;
  private readonly name: string;
  private readonly outlet: Outlet;
  private readonly stopped: AbortSignal;
  private readonly onNote: ((text: string) => void) | undefined;
  private grace: NodeJS.Timeout | undefined;

  constructor(destination: Destination, stopped: AbortSignal, onNote?: (text: string) => void) {
    this.name = destination.name;
    this.outlet = new Outlet(destination);
    this.stopped = stopped;
    this.onNote = onNote;
    if (stopped.aborted) this.startGrace();
    else stopped.addEventListener("abort", this.startGrace);
  }

  append(rows: Uint8Array): void {
    this.outlet.write(rows);
  }

  drained(): Promise<void> {
    return this.outlet.drained();
  }

  close(): void {
    this.stopped.removeEventListener("abort", this.startGrace);
    clearInterval(this.grace);
    this.outlet.close();
  }

  private readonly startGrace = (): void => {
    this.grace = setInterval(() => {
      if (!this.outlet.isBehind) return;
      this.onNote?.(`The reader of ${this.name} has not kept up, so it lacks the last records.`);
      this.close();
    }, GRACE_MS);
  };
}
