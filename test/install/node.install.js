// A Node program bundled into one file, and run where nothing is installed.

import { build } from "esbuild";
import { expect, test } from "vitest";
import { FINDINGS, folder, project, TARBALL } from "./support.js";

test.each([
  ["esm", "server.mjs"],
  ["cjs", "server.cjs"],
])("esbuild: one %s file, on two workers", async (format, file) => {
  const elsewhere = folder();
  const { warnings } = await build({
    entryPoints: [project(TARBALL).path("server.js")],
    outfile: elsewhere.path(file),
    bundle: true,
    platform: "node",
    format,
  });
  expect(warnings).toEqual([]);
  expect(JSON.parse(elsewhere.run(process.execPath, file))).toEqual({
    findings: FINDINGS,
    workers: 2,
    saved: FINDINGS.won,
    queue: "missing-package",
  });
});
