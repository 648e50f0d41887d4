// How coordinators and workers find each other. A run of a coordinator has a random id, and these keys:
//
//   fichas:runs        the ids of all runs
//   fichas:ID:lease    expires unless the coordinator renews it; without it the run is over, for good
//   fichas:ID:crew     a field for each worker; the name is kept, so that any two releases can refuse each other
//   fichas:ID:…        a study's BullMQ queue
//   fichas:ID.WORKER:… a proof's queue for that worker
//
// Workers recreate some of BullMQ's keys for as long as they listen, so whoever leaves last clears them.
// Nothing here uses MULTI, since a command that the server puts off is sent again on its own.

import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import { type Lease, type Member, readLease, readMember } from "./messages.ts";
import { TIMING } from "./timing.ts";

export const PREFIX = "fichas";
/** A channel that tells workers to look now, and not at their next beat. */
export const NEWS = `${PREFIX}:news`;

const RUNS = `${PREFIX}:runs`;
const UUID = /^[0-9a-f-]{36}$/;

const key = (id: string, name: string): string => `${PREFIX}:${id}:${name}`;

/** In one step, so that a worker never signs into a run that is over. */
const SURVEY = `
local runs = {}
for _, id in ipairs(redis.call('SMEMBERS', KEYS[1])) do
  local lease = redis.call('GET', '${key("' .. id .. '", "lease")}')
  if lease and ARGV[1] then redis.call('HSET', '${key("' .. id .. '", "crew")}', ARGV[1], ARGV[2]) end
  runs[#runs + 1] = { id, lease }
end
return runs`;

export class Registry {
  private readonly redis: Redis;

  constructor(redis: Redis) {
    this.redis = redis;
  }

  /** Every run, with its lease unless it is over. A worker that gives itself signs into each. */
  async survey(worker?: {
    readonly id: string;
    readonly member: Member;
  }): Promise<Map<string, Lease | undefined>> {
    const args = worker ? [worker.id, JSON.stringify(worker.member)] : [];
    const runs = (await this.redis.eval(SURVEY, 1, RUNS, ...args)) as [string, string | null][];
    return new Map(runs.filter(([id]) => UUID.test(id)).map(([id, lease]) => [id, readLease(lease)]));
  }

  async begin(id: string, lease: Lease): Promise<void> {
    await this.redis.set(key(id, "lease"), JSON.stringify(lease), "PX", TIMING.lease);
    await this.redis.sadd(RUNS, id);
    await this.announce();
  }

  /**
   * False if the run is over: its lease ran out, or the server has forgotten it.
   * A full server takes PEXPIRE but neither SET nor a job, so SET is what shows the outage.
   */
  async renew(id: string, lease: Lease): Promise<boolean> {
    return (await this.redis.set(key(id, "lease"), JSON.stringify(lease), "PX", TIMING.lease, "XX")) !== null;
  }

  /** By worker's id. Those that died are still in it. */
  async members(id: string): Promise<Map<string, Member>> {
    const members = new Map<string, Member>();
    for (const [worker, text] of Object.entries(await this.redis.hgetall(key(id, "crew")))) {
      const member = readMember(text);
      if (member && UUID.test(worker)) members.set(worker, member);
    }
    return members;
  }

  /** For a worker that no longer listens to the run. */
  async leave(id: string, worker: string): Promise<void> {
    await this.redis.hdel(key(id, "crew"), worker);
    if (!(await this.redis.exists(key(id, "lease"), key(id, "crew")))) await this.clear(id);
  }

  /** Ends a run, gives its workers a moment to leave, and clears it. */
  async end(id: string): Promise<void> {
    await Promise.all([this.redis.del(key(id, "lease")), this.redis.srem(RUNS, id)]);
    await this.announce();
    const deadline = performance.now() + TIMING.crewLeaves;
    while (performance.now() < deadline && (await this.redis.exists(key(id, "crew")))) await sleep(20);
    await this.clear(id);
  }

  /** The workers go first: a worker that leaves later then finds itself the last, and clears again. */
  async clear(id: string): Promise<void> {
    await this.redis.del(key(id, "lease"), key(id, "crew"));
    for await (const keys of this.redis.scanStream({ match: `${PREFIX}:${id}*`, count: 10_000 })) {
      if (keys.length > 0) await this.redis.unlink(keys);
    }
    await this.redis.srem(RUNS, id);
  }

  private async announce(): Promise<void> {
    // A user may be denied channels, and workers then only hear later.
    await this.redis.publish(NEWS, "").catch(() => {});
  }
}
