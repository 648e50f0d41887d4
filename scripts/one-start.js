// esbuild makes a chunk for each set of entry points that share some code, and every chunk costs a command
// time to start. If all the commands import `solve`, what it needs comes in a few large chunks.

import { readFileSync } from "node:fs";

export const oneStart = {
  name: "one-start",
  setup(build) {
    build.onLoad({ filter: /src[\\/]cli[\\/]commands[\\/]\w+\.ts$/ }, ({ path }) => ({
      contents: `${readFileSync(path, "utf8")}\nimport "./solve.ts";`,
      loader: "ts",
    }));
  },
};
