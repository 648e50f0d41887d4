import { spawn, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { expect, inject, onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TARBALL = inject("tarball");

/** The test runner and the npm that runs it leave these, which would change what bundlers, Node and npm do. */
const MARKS = /^(NODE_ENV$|NODE_PATH$|VITEST|npm_(?!config_)|npm_config_(local_|global_)?prefix$)/;
const USERS_ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !MARKS.test(name)));

/** An empty folder outside the checkout, which lasts for one test. Its programs get `more` in their environment. */
export function folder(more = {}) {
  const env = { ...USERS_ENV, ...more };
  const cwd = mkdtempSync(join(tmpdir(), "fichas-install-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true, maxRetries: 3 }));
  const path = (...names) => join(cwd, ...names);
  return {
    path,

    /** Gives what the program prints. It must succeed. */
    run(program, ...args) {
      const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: "utf8" });
      expect(status, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
      return stdout;
    },

    /** Starts an installed command that serves pages, and resolves with the address that it prints. */
    start(command, ...args) {
      const server = spawn(path("node_modules/.bin", command), args, { cwd, env });
      onTestFinished(() => server.kill());
      return new Promise((resolve, reject) => {
        let output = "";
        server.stdout.on("data", (chunk) => {
          output += chunk;
          const address = /http:\/\/[\d.:]+\//.exec(stripVTControlCharacters(output));
          if (address) resolve(address[0]);
        });
        server.on("exit", () => reject(new Error(`${command} did not start:\n${output}`)));
      });
    },
  };
}

/** A user's project, with these packages installed and the files of programs/ in it. */
export function project(...packages) {
  const place = folder();
  writeFileSync(place.path("package.json"), '{ "type": "module", "private": true }');
  cpSync(join(ROOT, "test/install/programs"), place.path(), { recursive: true });
  place.run("npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...packages);
  return place;
}

/** What programs/exercise.js must find: proved results, which hold in every release. */
export const FINDINGS = { length: 43, status: "won", won: 224182 };
