// The package as npm installs it: its files, its command, its page and its types.

import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { FINDINGS, project, ROOT, TARBALL } from "./support.js";

const TSC = join(ROOT, "node_modules/typescript/bin/tsc");
const STRICT = ["--strict", "--target", "es2022"];

/** Fetches the page, what it links to, and what its script loads. */
async function expectPage(address) {
  const get = async (name) => {
    const response = await fetch(new URL(name, address));
    expect(response.status, name).toBe(200);
    return Buffer.from(await response.arrayBuffer());
  };
  const linked = [...String(await get("")).matchAll(/(?:src|href)="([^":]+)"/g)].map(([, name]) => name);
  expect(linked).toContain("app.js");
  for (const name of [...linked, "worker.js"]) await get(name);
  expect(WebAssembly.validate(await get("core.wasm"))).toBe(true);
}

test("tarball: the command, the page, the library and its types", async () => {
  const { path, run, start } = project(TARBALL);
  expect(readdirSync(path("node_modules")).filter((name) => !name.startsWith("."))).toEqual(["fichas"]);
  const shipped = ["LICENSE", "README.es.md", "README.md", "bench", "dist", "docs", "package.json"];
  expect(readdirSync(path("node_modules/fichas"))).toEqual(shipped);

  const study = "study suma --deals 500k --seed 1 --workers 2 --json".split(" ");
  expect(JSON.parse(run("npx", "--no", "fichas", ...study)).won).toBe(FINDINGS.won);
  await expectPage(await start("fichas", "play", "--port", "0"));

  run(process.execPath, TSC, ...STRICT, "--module", "nodenext", "consumer.ts");
  expect(JSON.parse(run(process.execPath, "consumer.js")).won).toBe(FINDINGS.won);
});

test("manual: every link leads to a file in the package", () => {
  const installed = project(TARBALL).path("node_modules/fichas");
  const pages = readdirSync(installed, { recursive: true }).filter((name) => name.endsWith(".md"));
  const targets = pages.flatMap((page) =>
    [...readFileSync(join(installed, page), "utf8").matchAll(/\]\((?!http)([^)#]+)/g)].map(([, file]) =>
      join(dirname(page), file),
    ),
  );
  expect(targets).toEqual(expect.arrayContaining(["README.es.md", join("docs", "rules.md")]));
  expect(targets.filter((target) => !existsSync(join(installed, target)))).toEqual([]);
});

test("require: both entry points, with their types", () => {
  const { run } = project(TARBALL);
  run(process.execPath, TSC, ...STRICT, "--module", "nodenext", "required.cts");
  expect(Number(run(process.execPath, "required.cjs"))).toBe(FINDINGS.length);
});

test("require: the types in TypeScript 5 with `module: commonjs`, which does not read `exports`", () => {
  const { path, run } = project(TARBALL, "typescript@5");
  writeFileSync(path("package.json"), "{}");
  renameSync(path("required.cts"), path("required.ts"));
  run("npx", "--no", "--", "tsc", ...STRICT, "--module", "commonjs", "required.ts");
  expect(Number(run(process.execPath, "required.js"))).toBe(FINDINGS.length);
});

test("types: as a bundler resolves them", () => {
  const resolution = ["--module", "preserve", "--customConditions", "browser"];
  project(TARBALL).run(process.execPath, TSC, ...STRICT, ...resolution, "--noEmit", "typed-page.ts");
});
