// Every way of stopping ends the run, with its study file saved.

import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, createReadStream, existsSync, openSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { sweep } from "../../src/node.ts";
import { CLI } from "../cli/support.ts";
import { background, blockOf, saved, scratch, until, words } from "../studies/support.ts";
import { indicesIn, listing, play, shell, upTo } from "./support.ts";

const ENDLESS = "study suma --seed 1 --max-nodes 1 --workers 1 --deals 1e12";
/** Its results are far more than a pipe holds. */
const WORDY = "study carril --suits 6..19 --rows 2..12 --cols 2..12 --seed 1 --deals 1 --max-nodes 1 --json";

function fifo(path) {
  execFileSync("mkfifo", [path("fifo")]);
  return path("fifo");
}

describe.skipIf(process.platform === "win32")("stopping", () => {
  test("a reader that takes nothing holds up no signal and no timeout", async () => {
    // All at once, since each waits a moment for its reader.
    const cases = [
      ["a FIFO that nobody opens", "SIGINT", 130],
      ["a FIFO that nobody reads", "SIGTERM", 143],
      ["a FIFO that nobody reads", "--timeout", 0],
      ["standard output", "SIGINT", 130],
      ["standard output", "--timeout", 0],
    ];
    const stop = async ([reader, how, status]) => {
      const path = scratch();
      const each = reader === "standard output" ? "/dev/stdout" : fifo(path);
      const idle = reader.endsWith("reads") && openSync(each, constants.O_RDONLY | constants.O_NONBLOCK);
      const command = how === "--timeout" ? `${ENDLESS} --timeout 1` : ENDLESS;
      const { child, ended } = background(words(command, "--out", path("s"), "--each", each));
      const exit = once(child, "exit");
      child.stdout.pause();
      await until(() => existsSync(path("s")));
      await sleep(700);
      if (how !== "--timeout") child.kill(how);
      expect(await exit, `${reader}, ${how}`).toEqual([status, null]);
      child.stdout.resume();
      expect((await ended).stderr).toContain("lacks the last records");
      expect((await saved(path("s"))).deals).toBeGreaterThan(0);
      expect(existsSync(path("s.lock"))).toBe(false);
      if (!idle) return;
      expect(readFileSync(idle, "utf8")).toMatch(/^index,.*,7,4,7\n$/s);
      closeSync(idle);
    };
    const leaveResultsUnread = async () => {
      const { child, ended } = background(`${WORDY} --timeout 0.2`);
      child.stdout.pause();
      expect(await once(child, "exit")).toEqual([0, null]);
      child.stdout.resume();
      expect((await ended).stderr).toContain("its end is missing");
    };
    await Promise.all([...cases.map(stop), leaveResultsUnread()]);
  });

  test("a pipe that closes in mid-sweep ends it quietly, and saved", async () => {
    const path = scratch();
    const script = `fichas ${WORDY.replace("6..19", "6..9").replace("--deals 1 ", "--deals 2000 ")} --workers 1 --out s | head -1`;
    const { status, stdout, stderr } = shell(path, script);
    expect([status, listing(path)]).toEqual([0, ["s"]]);
    expect(stderr).not.toContain("fichas:");
    expect(JSON.parse(stdout).deals).toBe(2000);
    expect(await saved(path("s"))).toMatchObject({ deals: 2000 });
  });

  test("SIGHUP saves, though the terminal has gone", async () => {
    const path = scratch();
    const { child, ended } = background(words(ENDLESS, "--out", path("s"), "--each", path("each")));
    await until(() => existsSync(path("each")) && readFileSync(path("each")).length > 1000);
    child.stdout.destroy();
    child.stderr.destroy();
    child.kill("SIGHUP");
    expect((await ended).status).toBe(129);
    expect((await saved(path("s"))).deals).toBe(indicesIn(readFileSync(path("each"), "utf8")).length);
    expect(listing(path)).toEqual(["each", "s"]);
  });

  test("closing a real terminal saves, and is no crash", async ({ skip }) => {
    const path = scratch();
    const script = `
import os, pty, sys
pid, terminal = pty.fork()
if pid == 0: os.execv(sys.argv[1], sys.argv[1:])
os.read(terminal, 1)
os.close(terminal)
print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))`;
    const args = ["-c", script, process.execPath, CLI, ...words(ENDLESS, "--out", path("s"))];
    const { error, stdout } = spawnSync("python3", args, {
      encoding: "utf8",
      env: { ...process.env, TERM: "xterm" },
    });
    skip(error?.code === "ENOENT", "Install python3, which makes the terminal.");
    expect([stdout, listing(path)]).toEqual(["129\n", ["s"]]);
  });

  test("a reader that comes late holds the study back, and then gets every record", async () => {
    const each = fifo(scratch());
    const options = { game: "suma", maxNodes: 1 };
    const deals = 4 * blockOf(options);
    const counted = [];
    const run = sweep({
      ...options,
      deals,
      each,
      workers: 1,
      onProgress: (soFar) => counted.push(soFar.deals),
    });
    await until(() => counted.length >= 6);
    expect(counted.at(-1)).toBeLessThanOrEqual(deals / 4);
    const indices = indicesIn((await createReadStream(each, "utf8").toArray()).join(""));
    await run;
    expect(indices.join() === upTo(deals).join()).toBe(true);
  });

  test("a FIFO whose reader leaves fails the run, after a save", async () => {
    const path = scratch();
    const each = fifo(path);
    const reader = createReadStream(each);
    reader.once("data", () => reader.destroy());
    await expect(play({ each, out: path("s"), deals: 1e12, maxNodes: 1 })).rejects.toMatchObject({
      code: "run-failed",
      problem: { file: each, reason: "EPIPE", isOutput: false },
    });
    expect(listing(path)).toEqual(["fifo", "s"]);
  });
});
