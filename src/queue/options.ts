import type { WorkerOptions } from "../runtime/options.ts";

/** Apart from the worker, so that the published types need none of the optional packages. */
export interface QueueWorkerOptions extends WorkerOptions {
  /** The server's URL, like "redis://host:6379". */
  readonly redis: string;
  /** Hands back the blocks in hand, and ends the worker. */
  readonly signal?: AbortSignal | undefined;
  /** Gets news for a person, such as that a study has begun. */
  readonly onNote?: ((text: string) => void) | undefined;
}
