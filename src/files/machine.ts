import { readFile, readlink } from "node:fs/promises";
import { hostname } from "node:os";

export const orNothing = (text: Promise<string>): Promise<string> => text.catch(() => "");

/** Where a process's number and a path have their meaning. Machines and containers may share a host name. */
export async function thisPlace(): Promise<string> {
  const boot = await orNothing(readFile("/proc/sys/kernel/random/boot_id", "utf8"));
  return [hostname(), boot.trim(), await orNothing(readlink("/proc/self/ns/pid"))].join(" ");
}
