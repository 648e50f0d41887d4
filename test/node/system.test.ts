import { spawnSync } from "node:child_process";
import { afterEach, describe, expect, test, vi } from "vitest";
import { study } from "../../src/index.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { CLI } from "../support/command.ts";
import { scratch } from "../support/files.ts";
import { counts } from "./studies/support.ts";

const files = vi.hoisted(() => new Map());
vi.mock("node:os", async (original) => ({ ...(await original()), availableParallelism: () => 64 }));
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const readFileSync = (path, ...rest) =>
    /^\/(proc|sys)\//.test(path) ? (files.get(path) ?? fs.readFileSync("")) : fs.readFileSync(path, ...rest);
  return { ...fs, readFileSync };
});
afterEach(() => {
  files.clear();
  vi.restoreAllMocks();
});

const MB = 2 ** 20;

test.each([
  [0, undefined, 64],
  [2 ** 64, undefined, 64],
  [256 * MB, undefined, 1],
  [1024 * MB, undefined, 1],
  [4096 * MB, undefined, 7],
  [1024 * MB, 32 * MB, 24],
])("a container with %d bytes, and a budget of %s, has %d workers", (limit, maxMemory, workers) => {
  vi.spyOn(process, "constrainedMemory").mockReturnValue(limit);
  expect(nodePlatform.cores(maxMemory)).toBe(workers);
});

test.each([
  ["0::/", { "cpu.max": "max 100000\n" }, 64],
  ["0::/", { "cpu.max": "50000 100000\n" }, 1],
  ["0::/", { "cpu.max": "250000 100000\n" }, 3],
  ["0::/job/step", { "job/cpu.max": "400000 100000\n", "job/step/cpu.max": "800000 100000\n" }, 4],
  ["4:cpu,cpuacct:/docker/1", { "cpu/cpu.cfs_quota_us": "200000\n", "cpu/cpu.cfs_period_us": "100000\n" }, 2],
  ["4:cpu:/", { "cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n" }, 64],
])("the control group %s with %j has %d workers", (group, quotas, workers) => {
  vi.spyOn(process, "constrainedMemory").mockReturnValue(0);
  files.set("/proc/self/cgroup", `5:cpuset:/other\n${group}\n`);
  for (const [name, text] of Object.entries(quotas)) files.set(`/sys/fs/cgroup/${name}`, text);
  expect(nodePlatform.cores()).toBe(workers);
});

describe.runIf(process.platform === "linux")("under ulimit -v 8000000", () => {
  function limited(script) {
    const args = ["-c", `ulimit -v 8000000 && ${script}`, process.execPath, CLI];
    const { status, stdout, stderr } = spawnSync("sh", args, { cwd: scratch()(""), encoding: "utf8" });
    expect([status, stderr]).toEqual([0, ""]);
    return stdout;
  }

  test("the command gives the same study", async () => {
    const printed = limited('"$0" "$1" study suma --seed 1 --deals 100k --workers 2 --json');
    const usual = await study({ game: "suma", seed: 1, deals: 100_000, workers: 1 });
    expect(counts(JSON.parse(printed))).toEqual(counts(usual));
  });

  test("the command writes a certificate", () => {
    expect(limited('"$0" "$1" solve suma --seed 1 --optimal --certificate c && "$0" "$1" check c')).toContain(
      "accepted",
    );
  });

  test("the library solves, and lets its program end", () => {
    const library = JSON.stringify(new URL("../../dist/index.js", import.meta.url));
    const program = `const { deal, solve } = await import(${library});
      console.log((await solve(deal({ game: "carril", seed: 1 }), { optimal: true, threads: 2 })).length + "")`;
    expect(limited(`"$0" --input-type=module --eval '${program}'`)).toBe("43\n");
  });
});
