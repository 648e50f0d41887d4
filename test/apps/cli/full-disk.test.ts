// A limit on the size of files stands in for a full disk: either cuts a write short, and fails the next.

import { spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { CLI, expectRefusal } from "../../support/command.ts";
import { scratch, text } from "../../support/files.ts";

const STUDY = fileURLToPath(new URL("../../fixtures/studies/format-1.json", import.meta.url));

/** `blocks` is the room for each file, in 512 bytes. */
function cramped(path, command, blocks) {
  const script = `ulimit -f ${blocks} && exec "$1" "$2" ${command.replace("STUDY", '"$3"')}`;
  const args = ["-c", script, "sh", process.execPath, CLI, STUDY];
  return spawnSync("sh", args, { cwd: path(""), encoding: "utf8" });
}

describe.skipIf(process.platform === "win32")("on a full disk", () => {
  test.each([
    ["deal suma --count 20", 1],
    ["solve carril --seed 1", 1],
    ["verify carril --seed 1 --moves ''", 1],
    ["study suma --csv", 0],
    ["merge STUDY --json", 0],
    ["report STUDY", 1],
  ])("%s > FILE fails, even if a part was written", (command, blocks) => {
    expectRefusal(cramped(scratch(), `${command} > out`, blocks), /Cannot write the output: .*size limit/, 1);
  });

  test.each(["report STUDY --out old", "bench --filter 'suma 7 4x7 optimal' --out old > /dev/null"])(
    "%s leaves what the file held",
    (command) => {
      const path = scratch();
      writeFileSync(path("old"), "as before");
      expectRefusal(cramped(path, command, 0), /Cannot write old: .*size limit/, 1);
      expect([readdirSync(path("")), text(path("old"))]).toEqual([["old"], "as before"]);
    },
  );

  test.each(["study suma --out new", "merge STUDY --out new"])("%s leaves nothing behind", (command) => {
    const path = scratch();
    expectRefusal(cramped(path, command, 0), /Cannot write new: .*size limit/, 1);
    expect(readdirSync(path(""))).toEqual([]);
  });

  test("study --each fails", () => {
    expectRefusal(cramped(scratch(), "study suma --each new", 1), /Cannot write new: .*size limit/, 1);
  });
});
