// Every way of stopping ends the run, with its study file saved.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, createReadStream, existsSync, openSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sweep } from "../../../src/node.ts";
import { background, CLI, isAsleep, until, words } from "../../support/command.ts";
import { scratch } from "../../support/files.ts";
import { blockOf, saved } from "../studies/support.ts";
import { indicesIn, listing, play, shell, upTo } from "./support.ts";

const ENDLESS = "study suma --seed 1 --max-nodes 1 --workers 1 --deals 1e12";
/** Its results are far more than a pipe holds. */
const WORDY = "study carril --suits 6..19 --rows 2..12 --cols 2..12 --seed 1 --deals 1 --max-nodes 1 --json";

function fifo(path) {
  execFileSync("mkfifo", [path("fifo")]);
  return path("fifo");
}

describe.runIf(process.platform === "linux")("stopping", () => {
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
      if (how !== "--timeout") await until(() => isAsleep(child)).then(() => child.kill(how));
      expect(await exit, `${reader}, ${how}`).toEqual([status, null]);
      child.stdout.resume();
      const { stderr } = await ended;
      expect(existsSync(path("s.lock"))).toBe(false);
      // On a loaded machine, time may be up before a pipe is full.
      if (how === "--timeout") return idle && closeSync(idle);
      expect(stderr).toContain("has not kept up");
      expect((await saved(path("s"))).deals).toBeGreaterThan(0);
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

  test("Ctrl-C ends the wait for a named pipe, whoever waits", async () => {
    const commands = [
      "solve suma PIPE",
      "solve carril PIPE --optimal --out OUT",
      "solve suma PIPE --certificate OUT",
      "solve suma --seed 1 --certificate PIPE",
      "study suma PIPE",
      "export suma PIPE --format cnf",
      "check PIPE",
      "merge PIPE",
      "bench --compare PIPE",
    ];
    const interrupt = async (command) => {
      const path = scratch();
      const { child, ended } = background(command.replace("PIPE", fifo(path)).replace("OUT", path("out")));
      await until(() => isAsleep(child));
      child.kill("SIGINT");
      expect((await ended).status, command).toBe(130);
    };
    await Promise.all(commands.map(interrupt));
  });

  test("a named pipe is read from a writer that comes late", async () => {
    const path = scratch();
    const script = "mkfifo p; fichas solve suma p --json & fichas deal suma --count 900 | gzip > p; wait $!";
    const { status, stdout } = shell(path, script);
    expect([status, stdout.split("\n").length]).toEqual([0, 901]);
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

  /** Closes the command's terminal once its study file is there, says so, and ends as the command does. */
  const HANG_UP = `
import os, pty, sys, time
pid, terminal = pty.fork()
if pid == 0: os.execvp(sys.argv[1], sys.argv[1:])
while not os.path.exists("s"): time.sleep(0.01)
os.close(terminal)
print("closed", flush=True)
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))`;

  test.for([
    ["ends a study, saved", [], 129],
    ["does not end one under nohup", ["nohup"], 0],
  ])("closing a terminal %s", async ([, prefix, status], { skip }) => {
    const path = scratch();
    // Its records wait for a reader, so it cannot finish before the hang-up.
    const study = words("study suma --seed 1 --workers 1 --deals 200k --out s --each", fifo(path));
    const python = spawn("python3", ["-c", HANG_UP, ...prefix, process.execPath, CLI, ...study], {
      cwd: path(""),
    });
    await once(python, "spawn").catch(() => skip("Install python3, which makes the terminal."));
    const exit = once(python, "exit");
    await once(python.stdout, "data");
    if (status === 0) createReadStream(path("fifo")).resume();
    expect(await exit).toEqual([status, null]);
    expect(await saved(path("s"))).toMatchObject({ complete: status === 0 });
    expect(existsSync(path("s.lock"))).toBe(false);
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
