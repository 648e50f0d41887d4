import type { Reply, Request } from "./protocol.ts";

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
  cores(): number;
  startWorker(events: WorkerEvents): WorkerPort;
}
