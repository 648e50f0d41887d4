// The JavaScript in dist/.

import { chmodSync, copyFileSync, readFileSync } from "node:fs";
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

const FOR_BROWSERS = { outdir: "dist/browser", platform: "browser", target: "es2022", plugins: [embed] };

/** The plotting library is three times the size of the command, and only `report` needs it. */
const reportApart = {
  name: "report-apart",
  setup({ onResolve }) {
    onResolve({ filter: /\/report\/page\.ts$/ }, () => ({ path: "./report.js", external: true }));
  },
};

/** A whole script, which imports nothing and so can be started from a string. */
const WORKER = { format: "iife", splitting: false, minify: true };

/**
 * esbuild's options for each bundle, with each worker before the bundles that embed it.
 * `core` asks for a copy of the Wasm module in the folder.
 */
const BUNDLES = [
  { ...FOR_NODE, ...WORKER, core: true, entryPoints: { worker: "src/library/node-worker.ts" } },
  { ...FOR_NODE, entryPoints: { index: "src/index.ts", node: "src/node.ts" } },
  { ...FOR_NODE, splitting: false, entryPoints: { report: "src/report/page.ts" } },
  // One CommonJS file, which Node starts much sooner than modules in chunks.
  {
    ...FOR_NODE,
    entryPoints: { cli: "src/cli/main.ts" },
    format: "cjs",
    splitting: false,
    outExtension: { ".js": ".cjs" },
    define: { "import.meta.url": "bundleUrl" },
    banner: { js: '"use strict";\nconst bundleUrl = require("node:url").pathToFileURL(__filename).href;' },
    plugins: [...FOR_NODE.plugins, reportApart],
  },
  { ...FOR_BROWSERS, ...WORKER, core: true, entryPoints: { worker: "src/library/browser-worker.ts" } },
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
    // The page reads only strings, so it never calls what src/text/bytes.ts loads.
    external: ["magic-bytes.js", "@exodus/bytes"],
    loader: { ".html": "copy", ".svg": "copy" },
    entryPoints: {
      index: "src/web/index.html",
      icon: "src/web/icon.svg",
      style: "src/web/styles/index.css",
      app: "src/web/main.tsx",
      worker: "src/library/browser-worker.ts",
    },
  },
];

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
  chmodSync(manifest.bin.fichas, 0o755);
  return inputs;
}
