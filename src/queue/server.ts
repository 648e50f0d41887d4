// The connection to Redis, and the optional packages that it needs.

import type * as BullMQ from "bullmq";
import type { Redis } from "ioredis";
import { FichasError } from "../games/errors.ts";

type Packages = [typeof BullMQ, { readonly Redis: typeof Redis }];

interface Address {
  readonly name: string;
  readonly secrets: readonly string[];
}

const CONNECT_MS = 5000;
const RECONNECT_MS = 250;
const SLOWEST_RECONNECT_MS = 2000;

const CAUSES: Readonly<Record<string, string>> = {
  ECONNREFUSED: "nothing listens there",
  ECONNRESET: "the connection was cut",
  ENOTFOUND: "there is no such host",
  EAI_AGAIN: "the host's name cannot be looked up",
  ETIMEDOUT: "it does not answer",
  NOAUTH: "it needs a password, as in redis://:PASSWORD@host",
  WRONGPASS: "the user or the password is wrong",
};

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

/** The URL is never quoted, since it may hold a password. */
function parseAddress(url: unknown): Address {
  try {
    const { protocol, hostname, port, pathname, password, searchParams, hash } = new URL(url as string);
    if (
      typeof url === "string" &&
      /^rediss?:$/.test(protocol) &&
      hostname &&
      /^(\/\d*)?$/.test(pathname) &&
      !hash
    ) {
      const secrets = [password, decodeURIComponent(password), ...searchParams.getAll("password")];
      return { name: `${hostname}:${port || 6379}`, secrets: secrets.filter(Boolean) };
    }
  } catch {
    // Refused below.
  }
  throw new FichasError(
    "bad-option",
    "The Redis URL must look like redis://host:6379 or rediss://user:password@host:6380/0. " +
      "Percent-encode any / ? # or % in the password.",
  );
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
  /** While the server is away, its commands wait. Copies of it end their attempts when this server is closed. */
  readonly redis: Redis;
  private readonly secrets: readonly string[];
  private reconnects = false;

  private constructor(url: string, { name, secrets }: Address, [bullmq, ioredis]: Packages) {
    this.name = name;
    this.secrets = secrets;
    this.bullmq = bullmq;
    this.redis = new ioredis.Redis(url, {
      maxRetriesPerRequest: null,
      retryStrategy: (tries) =>
        this.reconnects ? Math.min(tries * RECONNECT_MS, SLOWEST_RECONNECT_MS) : null,
    });
  }

  static async connect(url: string): Promise<Server> {
    const server = new Server(url, parseAddress(url), await loadPackages());
    let problem: unknown;
    server.redis.on("error", (error) => {
      problem ??= error;
    });
    const answered = await within(
      CONNECT_MS,
      server.redis.ping().catch((error) => (problem ??= error)),
    );
    if (answered && !problem) {
      server.reconnects = true;
      return server;
    }
    server.close();
    const why = problem ? server.explain(problem) : CAUSES.ETIMEDOUT;
    throw new FichasError(
      "run-failed",
      `Cannot use Redis at ${server.name}: ${why}. Check the server and the URL.`,
    );
  }

  /** An error in words, without the password. Errors of Redis carry their command, so none is passed on whole. */
  explain(error: unknown): string {
    const { code = "", message = String(error) } = error as NodeJS.ErrnoException;
    const known = CAUSES[code] ?? CAUSES[message.split(" ")[0]];
    return (
      known ??
      this.secrets.reduce((text, secret) => text.replaceAll(secret, "***"), message.replace(/\.$/, ""))
    );
  }

  close(): void {
    this.reconnects = false;
    this.redis.disconnect();
  }
}
