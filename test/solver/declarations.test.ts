import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../support/files.ts";

const TSC = resolve("node_modules/typescript/bin/tsc");

function tsc(cwd, ...args) {
  const { status, stdout } = spawnSync(process.execPath, [TSC, ...args], { cwd, encoding: "utf8" });
  return { status, stdout };
}

test("the public types compile in a project that has no other types, not even Node's", () => {
  const folder = scratch()("types");
  const clean = { status: 0, stdout: "" };
  expect(tsc(".", "--project", "tsconfig.types.json", "--outDir", folder)).toEqual(clean);
  const strict = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"];
  expect(tsc(folder, ...strict, "index.d.ts", "node.d.ts")).toEqual(clean);
});
