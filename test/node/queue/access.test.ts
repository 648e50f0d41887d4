import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import { parseAddress } from "../../../src/node/queue/address.ts";
import { background } from "../../support/command.ts";
import { scratch, text } from "../../support/files.ts";
import { freePort } from "../../support/redis.ts";
import { expectLocalCounts, OPTIONS, redisTest, says } from "./support.ts";

const MANUAL = text(new URL("../../../docs/studies.md", import.meta.url));
const RULES = /^ACL SETUSER fichas on >PASSWORD (.*)$/m.exec(MANUAL)[1].split(" ");

/** The URL of a user with the manual's rules and then these. */
async function user({ server, redis }, ...rules) {
  await redis.acl("SETUSER", "fichas", "reset", "on", ">word", ...RULES, ...rules);
  return `redis://fichas:word@127.0.0.1:${server.port}`;
}

redisTest("the manual's ACL is enough, even without INFO and channels", async (tools) => {
  const redis = await user(tools, "-info", "resetchannels");
  const worker = tools.worker(1, redis);
  await expectLocalCounts(await tools.studyHere({ ...OPTIONS, redis }).ended);
  worker.child.kill("SIGTERM");
  const { status, stderr } = await worker.ended;
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^Waiting.*\nJoined.*\n(Left.*\n)?$/)]);
  await tools.expectNoKeys();
});

const denied = (what) => ({
  code: "run-failed",
  message: expect.stringMatching(new RegExp(`^Cannot (use|read results from) Redis.*(${what})`)),
});
/** Redis 7.0 does not say which of a script's commands it denies. */
const IN_SCRIPT = "executing the script|ACL failure";

redisTest("a command that a study is denied ends it, with the cause", async (tools) => {
  for (const [rule, cause] of [
    ["-ping", "'ping'"],
    ["-set", "'set'"],
    ["-eval", "'eval'"],
    ["-xread", "'xread'"],
    ["-client", "'client"],
    ["-incr", IN_SCRIPT],
    ["resetkeys", "key"],
  ]) {
    const redis = await user(tools, rule);
    expect(await tools.studyHere({ ...OPTIONS, redis }).ended, rule).toMatchObject(denied(cause));
  }
});

redisTest("a command that a worker is denied ends it, and the study goes on without it", async (tools) => {
  const run = tools.studyHere();
  await tools.jobsAreOut();
  for (const [rule, cause] of [
    ["-eval", "'eval'"],
    ["-rpoplpush", IN_SCRIPT],
  ]) {
    const redis = await user(tools, rule);
    expect(await tools.workerHere({ redis }).ended, rule).toMatchObject(denied(cause));
  }
  tools.workerHere();
  await expectLocalCounts(await run.ended);
});

redisTest("a server that evicts keys gets a warning, and a cluster is refused", async (tools) => {
  await tools.server.kill();
  await tools.server.start({ maxmemory: "1gb", "maxmemory-policy": "allkeys-lru" });
  const worker = tools.workerHere();
  await says(worker, "Set maxmemory-policy to noeviction");
  await worker.stop();
  await tools.server.kill();
  await tools.server.start({ "cluster-enabled": "yes", "cluster-port": `${await freePort()}` });
  expect(await tools.workerHere().ended).toMatchObject(denied("cluster mode"));
});

test("the scheme decides on TLS however it is typed, and only a name is sent as a server name", () => {
  const tls = (url) => parseAddress(url).tls;
  expect(tls(" Rediss://cache.example:6380")).toEqual({ servername: "cache.example" });
  expect([tls("rediss://127.0.0.1"), tls("REDISS://[::1]")]).toEqual([{}, {}]);
  expect(tls("REDIS://cache.example")).toBeUndefined();
});

redisTest("REDISS:// is TLS, with the server's name and a check of its certificate", async (tools) => {
  const { server, skip } = tools;
  const path = scratch();
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost";
  const made = spawnSync("openssl", [...request.split(" "), "-keyout", path("key"), "-out", path("cert")]);
  if (made.error) skip("openssl is missing. Install it, on Debian with `apt-get install openssl`.");
  const names = [];
  const front = createServer({ key: text(path("key")), cert: text(path("cert")) }, (socket) => {
    names.push(socket.servername);
    pipeline(socket.setNoDelay(), connect(server.port, "127.0.0.1").setNoDelay(), socket, () => {});
  });
  await once(front.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void front.close());
  const redis = `REDISS://:${server.password}@localhost:${front.address().port}?family=4`;

  expect(await tools.workerHere({ redis }).ended).toMatchObject(denied("self.signed certificate"));
  background(["worker", "--workers", "1", "--redis", redis], { NODE_EXTRA_CA_CERTS: path("cert") });
  expect(await tools.studyHere({ game: "suma" }).ended).toMatchObject([{ complete: true }]);
  // The worker's own connection, its listener for news, and BullMQ's.
  expect(names).toEqual(["localhost", "localhost", "localhost"]);
});
