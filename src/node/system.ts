// What the system allows this process, as far as Linux tells.

import { readFileSync, readlinkSync } from "node:fs";
import { availableParallelism, hostname } from "node:os";

const MB = 2 ** 20;
/** The memory of the thread that feeds the workers. */
const OWN_BYTES = 64 * MB;

/** Empty where there is no such file. */
export function systemFile(path: string, read: (path: string, as: "utf8") => string = readFileSync): string {
  try {
    return read(path, "utf8");
  } catch {
    return "";
  }
}

/** Where a process's number and a path have their meaning. Machines and containers may share a host name. */
export function thisPlace(): string {
  const boot = systemFile("/proc/sys/kernel/random/boot_id").trim();
  return [hostname(), boot, systemFile("/proc/self/ns/pid", readlinkSync)].join(" ");
}

/** `ulimit -v`, in bytes. */
export function addressSpace(): number {
  return Number(/^Max address space\s+(\d+)/m.exec(systemFile("/proc/self/limits"))?.[1] ?? Infinity);
}

/** The tightest quota of this process's control groups and those above them, in cores. */
function cpuQuota(): number {
  let least = Infinity;
  // Version 2 names no controller.
  for (const [, version1, path] of systemFile("/proc/self/cgroup").matchAll(
    /^\d+:([^:]*\bcpu\b[^:]*)?:(.*)/gm,
  )) {
    let folder = version1 ? "/sys/fs/cgroup/cpu" : "/sys/fs/cgroup";
    for (const name of path.split("/")) {
      folder += name && `/${name}`;
      const [quota, period] = version1
        ? ["quota", "period"].map((part) => systemFile(`${folder}/cpu.cfs_${part}_us`))
        : systemFile(`${folder}/cpu.max`).split(" ");
      if (Number(quota) > 0) least = Math.min(least, Number(quota) / Number(period));
    }
  }
  return least;
}

/** Node 20 ignores a quota, and later versions round it down or misread it. */
function cores(): number {
  const quota = cpuQuota();
  if (quota === Infinity) return availableParallelism();
  const mask = /^Cpus_allowed:\s*(\S+)/m.exec(systemFile("/proc/self/status"))?.[1] ?? "0";
  const allowed = BigInt(`0x${mask.replaceAll(",", "")}`)
    .toString(2)
    .replaceAll("0", "").length;
  return Math.min(Math.ceil(quota), Math.max(allowed, availableParallelism()));
}

/** How many workers of that size a container has the cores and the memory for. At least 1. */
export function workersThatFit(bytesEach: number): number {
  const room = (process.constrainedMemory() || Infinity) - OWN_BYTES;
  return Math.max(1, Math.min(cores(), Math.floor(room / bytesEach)));
}
