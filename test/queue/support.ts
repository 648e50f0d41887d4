import { Redis } from "ioredis";
import { onTestFinished, test } from "vitest";
import { background, until, words } from "../studies/support.ts";
import { hasRedis, INSTALL_REDIS, RedisServer } from "../support/redis.ts";

/** Gives the test a server of its own, and ways to use it. */
export function redisTest(name, body) {
  test(name, async ({ skip }) => {
    if (!hasRedis()) {
      if (process.env.CI === "true") throw new Error(INSTALL_REDIS);
      skip(INSTALL_REDIS);
    }
    const server = await new RedisServer().start();
    const redis = new Redis(server.url, { retryStrategy: () => 50, maxRetriesPerRequest: null }).on(
      "error",
      () => {},
    );
    onTestFinished(() => {
      redis.disconnect();
      return server.kill();
    });
    const env = { FICHAS_REDIS_URL: server.url };
    await body({
      server,
      redis,
      worker: (threads = 1) => background(`worker --workers ${threads}`, env),
      coordinator: (args, ...more) => background(words(`${args} --json --redis`, ...more), env),
      /** Waits for a study to appear, and gives its queue's name. */
      runId: () => until(async () => (await redis.smembers("fichas:runs"))[0]),
    });
  });
}

export const says = (run, text) => until(() => run.text.stderr.includes(text));
