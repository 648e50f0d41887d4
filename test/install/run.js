// Installs the package outside the checkout, from a tarball and from a git URL (so from the last commit),
// and uses it as a command, as a page, as a library, from TypeScript and through a bundler.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

const root = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "fichas-install-"));

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

/** Fetches the page, what it links to, and what its script loads. */
async function checkPage(project) {
  const server = spawn(join(project, "node_modules/.bin/fichas"), ["play", "--port", "0"], { cwd: project });
  try {
    const [greeting] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    const [address] = /http\S+/.exec(greeting) ?? assert.fail("fichas play did not start");
    const get = async (name) => {
      const response = await fetch(new URL(name, address));
      assert.equal(response.status, 200, name);
      return Buffer.from(await response.arrayBuffer());
    };
    const linked = [...String(await get("")).matchAll(/(?:src|href)="([^":]+)"/g)].map(([, name]) => name);
    assert.ok(linked.some((name) => name.endsWith("app.js")));
    for (const name of [...linked, "worker.js"]) await get(name);
    assert.ok(WebAssembly.validate(await get("core.wasm")));
  } finally {
    server.kill();
  }
}

async function check(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module", "private": true }');
  copyFileSync(join(root, "test/install/consumer.ts"), join(project, "consumer.ts"));
  run(project, "npm", "install", "--no-audit", "--no-fund", source);
  const shipped = readdirSync(join(project, "node_modules/fichas")).filter(
    (file) => !file.startsWith("README"),
  );
  assert.deepEqual(shipped, ["LICENSE", "dist", "package.json"]);

  const installed = readdirSync(join(project, "node_modules")).filter((entry) => !entry.startsWith("."));
  assert.deepEqual(installed, ["fichas"]);

  const study = "study suma --deals 500k --seed 1 --workers 2 --json".split(" ");
  const byCommand = JSON.parse(run(project, "npx", "--no", "fichas", ...study));
  assert.ok(byCommand.complete && Math.abs(byCommand.rate - 0.448) < 0.005);

  await checkPage(project);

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
  console.log(`${name}: the command, the page, the library, its types and its browser build all work`);
}

try {
  run(root, "npm", "pack", "--silent", "--pack-destination", scratch);
  await check("tarball", join(scratch, readdirSync(scratch)[0]));
  await check("git", `git+${pathToFileURL(root)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
