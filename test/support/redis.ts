import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const INSTALL_REDIS =
  "redis-server is missing. Install it, on Debian with `apt-get install redis-server`.";

export const hasRedis = (): boolean => spawnSync("redis-server", ["--version"]).status === 0;

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** A private server on loopback, with a password. It keeps nothing, so each start is empty. */
export class RedisServer {
  readonly password = "s3cret-word";
  port = 0;
  private child: ChildProcess | undefined;

  get url(): string {
    return `redis://:${this.password}@127.0.0.1:${this.port}`;
  }

  async start(more: Readonly<Record<string, string>> = {}): Promise<this> {
    this.port ||= await freePort();
    const dir = mkdtempSync(join(tmpdir(), "fichas-redis-"));
    const settings = {
      port: this.port,
      bind: "127.0.0.1",
      requirepass: this.password,
      save: "",
      dir,
      ...more,
    };
    const child = spawn(
      "redis-server",
      Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]),
    );
    this.child = child.on("exit", () => rmSync(dir, { recursive: true, force: true }));
    await new Promise<void>((resolve, reject) => {
      let log = "";
      child.stdout.on("data", (chunk) => {
        log += chunk;
        if (log.includes("Ready to accept connections")) resolve();
      });
      child.on("error", reject).on("exit", () => reject(new Error(`Redis did not start:\n${log}`)));
    });
    return this;
  }

  async kill(): Promise<void> {
    if (this.child?.kill("SIGKILL")) await once(this.child, "exit");
    this.child = undefined;
  }
}
