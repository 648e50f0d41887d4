import { Engine } from "../engine/engine.ts";
import type { Thread } from "./platform.ts";
import { Slicer } from "./slicer.ts";
import type { Lane, Task } from "./task.ts";

/** Wasm memory never shrinks, so an engine that grew past this is left to the collector. */
const MOST_SPARE_BYTES = 64 * 2 ** 20;

const spareEngines = new WeakMap<Thread, Engine>();

/** Runs tasks on this thread. */
export class LocalLane implements Lane {
  private readonly thread: Thread;
  private slicer: Slicer | undefined;
  private cancelled = false;
  /** False during a task, and after one that failed. */
  private settled = true;

  constructor(thread: Thread) {
    this.thread = thread;
  }

  async run({ kind, input, report }: Task): Promise<unknown> {
    this.settled = false;
    this.slicer ??= new Slicer(await this.takeEngine(), this.thread);
    this.slicer.cancelled = this.cancelled;
    const result = await kind.run(input, this.slicer, report);
    this.settled = true;
    return result;
  }

  cancel(): void {
    this.cancelled = true;
    if (this.slicer) this.slicer.cancelled = true;
  }

  close(): void {
    this.cancel();
    const engine = this.slicer?.engine;
    if (engine && this.settled && engine.memoryBytes <= MOST_SPARE_BYTES)
      spareEngines.set(this.thread, engine);
    this.slicer = undefined;
  }

  private async takeEngine(): Promise<Engine> {
    const spare = spareEngines.get(this.thread);
    spareEngines.delete(this.thread);
    return spare ?? new Engine(await this.thread.loadCore());
  }
}
