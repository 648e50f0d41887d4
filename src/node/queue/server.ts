// The connection to Redis, and the optional packages that it needs.

import type * as BullMQ from "bullmq";
import type { Redis } from "ioredis";
import { FichasError } from "../../games/errors.ts";
import { type Address, parseAddress } from "./address.ts";
import { PREFIX } from "./registry.ts";
import { isDenial, isPassing, knownCause, NO_ANSWER } from "./replies.ts";
import { TIMING } from "./timing.ts";

type Packages = [typeof BullMQ, { readonly Redis: typeof Redis }];

/** From `reconnectOnError`, this has ioredis connect afresh and then send the command again. */
const RESEND = 2;

/** Resolves when the work does or the time is up, whichever is first: with whether the work succeeded. */
export function within(ms: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    void work
      .then(
        () => resolve(true),
        () => resolve(false),
      )
      .finally(() => clearTimeout(timer));
  });
}

async function loadPackages(): Promise<Packages> {
  try {
    // Bundlers forgive a missing package only where its import is awaited directly in a `try`.
    return [await import("bullmq"), await import("ioredis")];
  } catch (cause) {
    if (!/MODULE_NOT_FOUND/.test((cause as NodeJS.ErrnoException).code ?? "")) throw cause;
    const message =
      "The queue needs two optional packages. Install them where fichas is installed (with -g if it is global):\n" +
      "  npm install bullmq@6 ioredis@6";
    throw new FichasError("missing-package", message, { cause });
  }
}

export class Server {
  /** Host and port. */
  readonly name: string;
  readonly bullmq: typeof BullMQ;
  /**
   * While the server is away, or in a state that passes, its commands wait. So do those of its copies, which
   * end their attempts when this server is closed. BullMQ would repeat a refused command without a pause.
   */
  readonly redis: Redis;
  /** The latest reason why commands wait. */
  trouble: unknown;
  private readonly secrets: readonly string[];
  private readonly denial = new AbortController();
  private state: "connecting" | "patient" | "closed" = "connecting";

  private constructor({ url, name, tls, secrets }: Address, [bullmq, ioredis]: Packages) {
    this.name = name;
    this.secrets = secrets;
    this.bullmq = bullmq;
    this.redis = new ioredis.Redis(url, {
      ...(tls && { tls }),
      // That check needs INFO, and a server that is loading says so in any reply.
      enableReadyCheck: false,
      maxRetriesPerRequest: null,
      socketTimeout: TIMING.silence,
      retryStrategy: (tries) =>
        this.state === "patient" ? Math.min(tries * TIMING.reconnect, TIMING.slowestReconnect) : null,
      reconnectOnError: (reply) => this.judge(reply),
    });
    this.redis.on("error", (error) => {
      this.trouble = error;
    });
  }

  static async connect(url: string, onNote?: (text: string) => void): Promise<Server> {
    const server = new Server(parseAddress(url), await loadPackages());
    try {
      await server.greet(onNote);
      return server;
    } catch (error) {
      server.close();
      throw error;
    }
  }

  /** Aborted, with the run's failure as its reason, once the server denies a command that is needed. */
  get denied(): AbortSignal {
    return this.denial.signal;
  }

  /** For BullMQ's classes. Their own check of the version needs INFO. */
  get queueOptions(): Pick<BullMQ.WorkerOptions, "connection" | "prefix" | "skipVersionCheck"> {
    return { connection: this.redis, prefix: PREFIX, skipVersionCheck: true };
  }

  /** An error in words, without the password. Errors of Redis carry their command, so none is passed on whole. */
  explain(error: unknown): string {
    if (!error) return NO_ANSWER;
    const { message = String(error) } = error as Error;
    return (
      knownCause(error as Error) ??
      this.secrets.reduce((text, secret) => text.replaceAll(secret, "***"), message.replace(/\.$/, ""))
    );
  }

  close(): void {
    this.state = "closed";
    this.redis.disconnect();
  }

  private judge(reply: Error): typeof RESEND | false {
    if (isDenial(reply)) {
      const advice = "Allow the user what docs/studies.md lists; ACL LOG shows what was denied";
      this.denial.abort(this.unusable(this.explain(reply), advice));
    }
    if (this.state === "closed" || !isPassing(reply)) return false;
    [this.state, this.trouble] = ["patient", reply];
    return RESEND;
  }

  private async greet(onNote?: (text: string) => void): Promise<void> {
    let info = "";
    const exchange = async (): Promise<void> => {
      await this.redis.ping().catch((error) => (this.trouble ??= error));
      info = await this.redis.info().catch(() => "");
    };
    const answered = await within(TIMING.connect, exchange());
    this.denied.throwIfAborted();
    if (!answered || (this.trouble && !isPassing(this.trouble as Error))) {
      throw this.unusable(this.explain(this.trouble), "Check the server and the URL");
    }
    this.state = "patient";
    this.inspect(info, onNote);
  }

  /** `info` is empty for a user who may not ask. */
  private inspect(info: string, onNote?: (text: string) => void): void {
    const advice = "The queue needs a single server, of Redis 6.2 or later";
    if (/^redis_version:([1-5]|6\.[01])\./m.test(info)) throw this.unusable("it is too old", advice);
    const mode = /^(?:redis|server)_mode:(cluster|sentinel)/m.exec(info)?.[1];
    if (mode) throw this.unusable(`it runs in ${mode} mode`, advice);
    if (/^maxmemory:[1-9]/m.test(info) && /^maxmemory_policy:(?!noeviction)/m.test(info)) {
      onNote?.(
        `Redis at ${this.name} evicts keys when it is full, which can stall a run. Set maxmemory-policy to noeviction.`,
      );
    }
  }

  private unusable(why: string, advice: string): FichasError {
    return new FichasError("run-failed", `Cannot use Redis at ${this.name}: ${why}. ${advice}.`);
  }
}
