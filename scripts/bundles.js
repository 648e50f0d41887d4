// The JavaScript in dist/. Each bundle is one flat folder, so that any of its files finds the
// Wasm module and the worker beside itself.

import { chmodSync, copyFileSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { lazyBuiltins } from "./lazy-builtins.js";
import { oneStart } from "./one-start.js";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));

/** esbuild's options for each bundle; `core` asks for a copy of the Wasm module in its folder. */
const BUNDLES = [
  {
    outdir: "dist",
    core: true,
    platform: "node",
    target: "node20.19",
    entryPoints: {
      index: "src/index.ts",
      node: "src/node.ts",
      cli: "src/cli/main.ts",
    },
    external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
    plugins: [lazyBuiltins, oneStart],
  },
  // Apart, since each entry point cuts the shared code into more chunks, and each chunk slows a start.
  {
    outdir: "dist",
    platform: "node",
    target: "node20.19",
    entryPoints: { worker: "src/worker.ts" },
    plugins: [lazyBuiltins],
  },
  {
    outdir: "dist/browser",
    core: true,
    platform: "browser",
    target: "es2022",
    entryPoints: { index: "src/browser.ts", worker: "src/browser-worker.ts" },
  },
  {
    outdir: "dist/web",
    core: true,
    platform: "browser",
    target: "es2022",
    minify: true,
    loader: { ".html": "copy", ".svg": "copy" },
    entryPoints: {
      index: "src/web/index.html",
      icon: "src/web/icon.svg",
      style: "src/web/styles/index.css",
      app: "src/web/main.tsx",
      worker: "src/browser-worker.ts",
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
