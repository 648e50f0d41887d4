// The library in Chromium, by each of the ways in which it can reach a page.

import { once } from "node:events";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { lacksChromium, launchChromium } from "../support/chromium.ts";
import { FINDINGS, project, TARBALL } from "./support.js";

const MEDIA_TYPES = { ".html": "text/html", ".js": "text/javascript" };
const STRICT = { "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
const WITH_BLOBS = { "Content-Security-Policy": `${STRICT["Content-Security-Policy"]}; worker-src blob:` };
const SHARED = { "Access-Control-Allow-Origin": "*" };

/** A static host on a port of its own, and so an origin of its own. */
async function host(root, headers = {}) {
  const server = createServer(({ url }, response) => {
    const file = join(root, url === "/" ? "index.html" : url);
    const type = MEDIA_TYPES[extname(file)] ?? "application/octet-stream";
    readFile(file).then(
      (body) => response.writeHead(200, { "Content-Type": type, ...headers }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

const html = (script) => `<!doctype html><script type="module" src="${script}"></script>`;

/** Writes index.html and main.js, a page that imports the library as `specifier`. */
function writePage(path, specifier) {
  writeFileSync(path("index.html"), html("./main.js"));
  writeFileSync(
    path("main.js"),
    `import * as fichas from "${specifier}";
    import { exercise } from "./exercise.js";
    globalThis.findings = exercise(fichas).catch((error) => error.message);`,
  );
}

/** Each bundles main.js into a site in dist/, with no configuration. */
const BUNDLERS = {
  "Vite 7": {
    packages: ["vite@7"],
    bundle: ({ run }) => run("npx", "--no", "vite", "build"),
  },
  "webpack 5": {
    packages: ["webpack@5", "webpack-cli@6"],
    bundle({ path, run }) {
      run("npx", "--no", "webpack", "./main.js");
      writeFileSync(path("dist/index.html"), html("./main.js").replace('type="module"', "defer"));
    },
  },
  esbuild: {
    packages: [],
    async bundle({ path }) {
      await build({ entryPoints: [path("main.js")], outdir: path("dist"), bundle: true, format: "esm" });
      cpSync(path("index.html"), path("dist/index.html"));
    },
  },
};

async function bundled(bundler, specifier) {
  const { packages, bundle } = BUNDLERS[bundler];
  const place = project(TARBALL, ...packages);
  writePage(place.path, specifier);
  await bundle(place);
  return place.path;
}

describe.skipIf(lacksChromium)("browser", () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  async function findingsAt(address) {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.goto(address);
    return page.evaluate(() => globalThis.findings);
  }

  test("Vite 7: the dev server", async () => {
    const { path, start } = project(TARBALL, "vite@7");
    writePage(path, "fichas");
    expect(await findingsAt(await start("vite", "--host", "127.0.0.1"))).toEqual(FINDINGS);
  });

  test("Vite 7: the dev server, with fichas/hosted left where it is", async () => {
    const { path, start } = project(TARBALL, "vite@7");
    writePage(path, "fichas/hosted");
    writeFileSync(path("vite.config.js"), 'export default { optimizeDeps: { exclude: ["fichas"] } };');
    expect(await findingsAt(await start("vite", "--host", "127.0.0.1"))).toEqual(FINDINGS);
  });

  test.each(Object.keys(BUNDLERS))("%s: a build", async (bundler) => {
    const path = await bundled(bundler, "fichas");
    expect(await findingsAt(await host(path("dist")))).toEqual(FINDINGS);
  });

  test.each(["standalone.js", "index.js"])("CDN: %s from another origin", async (file) => {
    const { path } = project(TARBALL);
    const cdn = await host(path("node_modules/fichas"), SHARED);
    writePage(path, `${cdn}dist/browser/${file}`);
    expect(await findingsAt(await host(path()))).toEqual(FINDINGS);
  });

  test("strict policy: `fichas` needs blob: workers or worker.js beside it, and says so", async () => {
    const path = await bundled("esbuild", "fichas");
    expect(await findingsAt(await host(path("dist"), WITH_BLOBS))).toEqual(FINDINGS);
    expect(await findingsAt(await host(path("dist"), STRICT))).toMatch(/worker-src blob:.*fichas\/worker.js/);
    cpSync(createRequire(path("main.js")).resolve("fichas/worker.js"), path("dist/worker.js"));
    expect(await findingsAt(await host(path("dist"), STRICT))).toEqual(FINDINGS);
  });

  test.each(["Vite 7", "webpack 5"])("strict policy: fichas/hosted, built by %s", async (bundler) => {
    const path = await bundled(bundler, "fichas/hosted");
    expect(await findingsAt(await host(path("dist"), STRICT))).toEqual(FINDINGS);
  });

  test("strict policy: fichas/hosted, with its two files copied by hand beside a bundle", async () => {
    const path = await bundled("esbuild", "fichas/hosted");
    const { resolve } = createRequire(path("main.js"));
    for (const file of ["worker.js", "core.wasm"]) cpSync(resolve(`fichas/${file}`), path("dist", file));
    expect(await findingsAt(await host(path("dist"), STRICT))).toEqual(FINDINGS);
  });

  test("strict policy: three files served by hand, with no bundler", async () => {
    const { path } = project(TARBALL);
    mkdirSync(path("vendor"));
    for (const file of ["index.js", "worker.js", "core.wasm"]) {
      cpSync(path("node_modules/fichas/dist/browser", file), path("vendor", file));
    }
    writePage(path, "./vendor/index.js");
    expect(await findingsAt(await host(path(), STRICT))).toEqual(FINDINGS);
  });
});
