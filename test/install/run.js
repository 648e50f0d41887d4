// Installs the package outside the checkout, from a tarball and from a git URL (so from the last commit),
// and uses it as a command, as a library, from TypeScript and through a bundler.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

const root = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "fichas-install-"));

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

function check(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module", "private": true }');
  copyFileSync(join(root, "test/install/consumer.ts"), join(project, "consumer.ts"));
  run(project, "npm", "install", "--no-audit", "--no-fund", source);
  const shipped = readdirSync(join(project, "node_modules/fichas")).filter(
    (file) => !file.startsWith("README"),
  );
  assert.deepEqual(shipped, ["LICENSE", "dist", "package.json"]);

  const study = "study suma --deals 500k --seed 1 --workers 2 --json".split(" ");
  const byCommand = JSON.parse(run(project, "npx", "--no", "fichas", ...study));
  assert.ok(byCommand.complete && Math.abs(byCommand.rate - 0.448) < 0.005);

  const tsc = join(root, "node_modules/typescript/bin/tsc");
  run(
    project,
    process.execPath,
    tsc,
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "consumer.ts",
  );
  assert.equal(JSON.parse(run(project, process.execPath, "consumer.js")).won, byCommand.won);

  // Fails if the browser's entry point reaches any of Node's modules.
  const stdin = { contents: 'export * from "fichas";', resolveDir: project };
  buildSync({ stdin, bundle: true, platform: "browser", format: "esm", write: false });
  console.log(`${name}: the command, the library, its types and its browser build all work`);
}

try {
  run(root, "npm", "pack", "--silent", "--pack-destination", scratch);
  check("tarball", join(scratch, readdirSync(scratch)[0]));
  check("git", `git+${pathToFileURL(root)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
