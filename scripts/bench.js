// Bundles bench/ and runs it against the built library, so that what is measured is what ships.

import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const builtLibrary = {
  name: "built-library",
  setup({ onResolve }) {
    onResolve({ filter: /\/index\.ts$/ }, ({ resolveDir, path }) =>
      resolve(resolveDir, path) === resolve("src/index.ts")
        ? { path: "../dist/index.js", external: true }
        : null,
    );
  },
};

await build({
  entryPoints: ["bench/main.ts"],
  outfile: "build/bench.js",
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
  plugins: [builtLibrary],
});
await import("../build/bench.js");
