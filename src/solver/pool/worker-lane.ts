import { FichasError } from "../../games/errors.ts";
import type { Platform, Reply, WorkerPort } from "./platform.ts";
import type { Lane, Task } from "./task.ts";

/** The worker died. Its task did not fail, and may be given to another. */
export class WorkerCrash extends Error {}

interface Running {
  readonly task: Task;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** Runs tasks on a worker of its own. */
export class WorkerLane implements Lane {
  private readonly port: WorkerPort;
  private readonly coreSent: Promise<void>;
  private running: Running | undefined;
  private crash: WorkerCrash | undefined;

  constructor(platform: Platform) {
    const port = platform.startWorker({
      onReply: (reply) => this.receive(reply),
      onCrash: (cause) => {
        this.crash ??= new WorkerCrash(cause);
        this.running?.reject(this.crash);
      },
    });
    this.port = port;
    this.coreSent = platform.loadCore().then((module) => port.send({ type: "core", module }));
    // It may never get a task, which alone keeps the program running and reports a core that did not load.
    port.keepAlive(false);
    this.coreSent.catch(() => {});
  }

  async run(task: Task): Promise<unknown> {
    await this.coreSent;
    if (this.crash) throw this.crash;
    this.port.keepAlive(true);
    try {
      return await new Promise((resolve, reject) => {
        this.running = { task, resolve, reject };
        this.port.send({ type: "run", kind: task.kind.name, input: task.input });
      });
    } finally {
      this.running = undefined;
      this.port.keepAlive(false);
    }
  }

  cancel(): void {
    this.port.send({ type: "cancel" });
  }

  close(): void {
    this.port.terminate();
  }

  private receive(reply: Reply): void {
    if (reply.type === "progress") this.running?.task.report(reply.progress);
    else if (reply.type === "done") this.running?.resolve(reply.result);
    else this.running?.reject(new FichasError(reply.code, reply.message));
  }
}
