import type { ErrorCode } from "../../games/errors.ts";

/** To a worker, which runs one task at a time. After `cancel`, every task ends as soon as it can. */
export type Request =
  | { readonly type: "core"; readonly module: WebAssembly.Module }
  | { readonly type: "run"; readonly kind: string; readonly input: unknown }
  | { readonly type: "cancel" };

export type Reply =
  | { readonly type: "progress"; readonly progress: unknown }
  | { readonly type: "done"; readonly result: unknown }
  | { readonly type: "failed"; readonly code: ErrorCode; readonly message: string };

/** The owner's end of a worker. */
export interface WorkerPort {
  send(request: Request): void;
  /** Whether the worker keeps the program running. */
  keepAlive(alive: boolean): void;
  terminate(): void;
}

export interface WorkerEvents {
  onReply(reply: Reply): void;
  /** The worker is gone, or never started. */
  onCrash(cause: string): void;
}

/** What a thread needs in order to search. */
export interface Thread {
  loadCore(): Promise<WebAssembly.Module>;
  /** Resolves once the event loop has had a turn. */
  nextTurn(): Promise<void>;
}

/** All that differs between Node and a browser. */
export interface Platform extends Thread {
  /** Whether the caller's own thread may search. A page's may not. */
  readonly searchesHere: boolean;
  /** The threads to use by default, where each may take so many bytes. */
  cores(maxMemory?: number): number;
  startWorker(events: WorkerEvents): WorkerPort;
}
