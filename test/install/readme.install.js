// The READMEs' own commands to install fichas, as they are written, under the oldest npm and the newest.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { FINDINGS, folder, ROOT, TARBALL } from "./support.js";

const NODES = { 10: process.execPath, 12: process.env.NODE_FOR_NPM_12 ?? process.execPath };
const TOO_OLD = "npm 12 needs Node 22.22, 24.15 or later. Set NODE_FOR_NPM_12 to the path of one.";
/** Compiling takes most of a build's time, and is the same under any npm. */
const COMPILED = ["core.wasm", "core.checked.wasm"].flatMap((name) => [
  `build/${name}`,
  `build/${name}.inputs`,
]);
const SOLVE = "fichas solve carril --seed 1 --optimal --json";

function commandsIn(page, pattern) {
  const lines = readFileSync(join(ROOT, page), "utf8").split("\n");
  const commands = lines.filter((line) => line.startsWith("npm ") && pattern.test(line));
  if (commands.length === 0) throw new Error(`${page} has no command like ${pattern}.`);
  return commands.map((line) => line.replace(/ +#.*/, ""));
}

const LINKS = new Set(["README.md", "README.es.md"].flatMap((page) => commandsIn(page, /npm link/)));
const INSTALLS = [/GIT_URL/, /TARBALL/].flatMap((source) => commandsIn("README.md", source));

const shared = mkdtempSync(join(tmpdir(), "fichas-readme-"));
const repository = join(shared, "fichas");
afterAll(() => rmSync(shared, { recursive: true }));

// A repository of the checkout as it is now, committed or not.
beforeAll(() => {
  const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8" });
  const names = git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const name of [...names, ...COMPILED]) {
    if (name && existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(repository, name));
  }
  git(repository, "init", "--quiet");
  git(repository, "add", "--all", "--force");
  git(repository, "-c", "user.name=test", "-c", "user.email=", "commit", "--quiet", "--message", "All");
});

describe.each(Object.entries(NODES))("npm %s", (major, node) => {
  const home = join(shared, `npm-${major}`);
  let isFit = false;

  beforeAll(() => {
    const install = ["install", "--no-audit", "--engine-strict", "--prefix", home, `npm@${major}`];
    const PATH = [dirname(node), process.env.PATH].join(delimiter);
    mkdirSync(home);
    try {
      execFileSync("npm", install, { env: { ...process.env, PATH }, stdio: "pipe" });
      isFit = true;
    } catch (error) {
      if (!error.message.includes("EBADENGINE")) throw error;
      if (process.env.CI === "true") throw new Error(TOO_OLD);
    }
  });
  beforeEach(({ skip }) => skip(!isFit, TOO_OLD));

  /** A shell in an empty folder, with that npm, and a global prefix of its own. */
  function user() {
    const prefix = folder().path();
    const globalBin = join(prefix, "bin");
    const { path, run } = folder({
      PATH: [join(home, "node_modules/.bin"), dirname(node), process.env.PATH].join(delimiter),
      npm_config_prefix: prefix,
      npm_config_prefer_offline: "true",
      npm_config_audit: "false",
    });
    const shell = (script) => run("bash", "-c", script);
    expect(shell("npm --version")).toMatch(new RegExp(`^${major}\\.`));
    const expectCommandIn = (bin) => expect(JSON.parse(shell(join(bin, SOLVE))).length).toBe(FINDINGS.length);
    return { path, run, shell, expectCommandIn, globalBin };
  }

  test.each([...LINKS])("in a clone: %s, and the other scripts", (link) => {
    const { run, shell, expectCommandIn, globalBin } = user();
    run("git", "clone", "--quiet", repository, ".");
    shell(link);
    expectCommandIn(globalBin);
    expect(shell("npm start")).toMatch(/Suma.*%.*Carril.*%/s);
    expect(shell("npm test -- test/games/dealing")).toContain("passed");
    shell("npm pack");
    expect(shell("tar -tf fichas-*.tgz")).toContain("dist/types/index.d.ts");
    // Each of those built it again.
    expectCommandIn(globalBin);
  });

  test.each(INSTALLS)("%s", (command) => {
    const { path, shell, expectCommandIn, globalBin } = user();
    writeFileSync(path("package.json"), "{}");
    shell(command.replace("GIT_URL", `git+${pathToFileURL(repository)}`).replace("TARBALL", TARBALL));
    if (command.includes("--global")) return expectCommandIn(globalBin);
    expectCommandIn(path("node_modules/.bin"));
    expect(existsSync(path("node_modules/fichas/dist/types/index.d.ts"))).toBe(true);
    expect(shell(`node --print 'typeof require("fichas").solve'`)).toBe("function\n");
  });
});
