import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** Gives paths in a folder that lasts as long as the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "fichas-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return (name) => join(folder, name);
}

export const text = (path) => readFileSync(path, "utf8");

/** A file that the first release stored. */
export const released = (name) =>
  fileURLToPath(new URL(`../fixtures/release/a0e09cc/files/${name}`, import.meta.url));
