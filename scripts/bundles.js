// The JavaScript in dist/.

import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { embed } from "./embed.js";
import { lazyBuiltins } from "./lazy-builtins.js";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));

const FOR_NODE = {
  outdir: "dist",
  platform: "node",
  target: "node20.19",
  external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
  plugins: [lazyBuiltins, embed],
};

const FOR_BROWSERS = {
  outdir: "dist/browser",
  platform: "browser",
  // The first with `toSorted`, lookbehind, module workers and Wasm SIMD.
  target: ["chrome110", "firefox115", "safari16.4"],
  plugins: [embed],
};

/** The plotting library is three times the size of the command, and only `report` needs it. */
const reportApart = {
  name: "report-apart",
  setup({ onResolve }) {
    onResolve({ filter: /\/report\/page\.ts$/ }, () => ({ path: "./report.cjs", external: true }));
  },
};

/**
 * Gives an application another entry point in place of Node's, as the package's export conditions would.
 * Loading a module of the library does nothing, so those that the application has no use for are left out.
 */
const libraryFrom = (entry) => ({
  name: "library-from",
  setup({ onResolve }) {
    onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir }) => {
      const file = resolve(resolveDir, path);
      if (file === resolve("src/index.ts")) return { path: resolve(entry) };
      return file.startsWith(resolve("src/apps")) ? undefined : { path: file, sideEffects: false };
    });
  },
});

const COMMON_JS = { format: "cjs", splitting: false, outExtension: { ".js": ".cjs" } };

/** A whole script, which imports nothing and so can be started from a string. */
const WORKER = { format: "iife", splitting: false, minify: true };

/**
 * esbuild's options for each bundle, with each worker before the bundles that embed it.
 * `core` asks for a copy of the Wasm module in the folder.
 */
const BUNDLES = [
  { ...FOR_NODE, ...WORKER, core: true, entryPoints: { worker: "src/node/worker.ts" } },
  { ...FOR_NODE, entryPoints: { index: "src/index.ts", node: "src/node.ts" } },
  {
    ...FOR_NODE,
    ...COMMON_JS,
    entryPoints: { report: "src/apps/report/page.ts" },
    // The report searches nothing, and so carries no engine.
    plugins: [lazyBuiltins, libraryFrom("src/portable.ts")],
  },
  // One CommonJS file, which Node starts much sooner than modules in chunks. scripts/launcher.cjs runs it.
  {
    ...FOR_NODE,
    entryPoints: { command: "src/apps/cli/main.ts" },
    // Code from a cache cannot import.
    supported: { "dynamic-import": false },
    ...COMMON_JS,
    define: { "import.meta.url": "bundleUrl" },
    banner: {
      js: '(function (require, __filename) {"use strict";const bundleUrl = require("node:url").pathToFileURL(__filename).href;',
    },
    footer: { js: "})" },
    // Names stay, for stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    plugins: [...FOR_NODE.plugins, reportApart],
  },
  { ...FOR_BROWSERS, ...WORKER, core: true, entryPoints: { worker: "src/solver/browser/worker.ts" } },
  {
    ...FOR_BROWSERS,
    splitting: false,
    entryPoints: { index: "src/browser.ts", standalone: "src/standalone.ts" },
  },
  {
    ...FOR_BROWSERS,
    outdir: "dist/web",
    core: true,
    minify: true,
    // The page reads only strings, so it never calls what src/formats/deals/bytes.ts loads.
    external: ["magic-bytes.js", "@exodus/bytes"],
    plugins: [libraryFrom("src/browser.ts")],
    loader: { ".html": "copy", ".svg": "copy" },
    entryPoints: {
      index: "src/apps/web/index.html",
      icon: "src/apps/web/icon.svg",
      style: "src/apps/web/styles/index.css",
      app: "src/apps/web/main.tsx",
      worker: "src/solver/browser/worker.ts",
    },
  },
];

/** The launcher, and its cache of the code that a first `solve` compiles. */
function buildLauncher() {
  const launcher = manifest.bin.fichas;
  copyFileSync("scripts/launcher.cjs", launcher);
  chmodSync(launcher, 0o755);
  const options = { env: { ...process.env, FICHAS_BUILDS_CACHE: "1" }, stdio: ["ignore", "ignore", 2] };
  execFileSync(process.execPath, [launcher, "solve", "suma", "--seed", "1"], options);
}

/** Writes every bundle and returns the paths of all the files that went into them. */
export async function buildBundles(corePath) {
  const inputs = [];
  for (const { core, ...options } of BUNDLES) {
    const { metafile } = await build({
      bundle: true,
      splitting: true,
      format: "esm",
      metafile: true,
      logLevel: "warning",
      ...options,
    });
    if (core) copyFileSync(corePath, `${options.outdir}/core.wasm`);
    inputs.push(...Object.keys(metafile.inputs));
  }
  buildLauncher();
  return inputs;
}
