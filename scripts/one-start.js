// esbuild makes a chunk for each set of entry points that share some code, and every chunk costs a command
// time to start. If all that loads on demand imports the same things, `solve` needs only a few large chunks.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";

/** Files, and what each is made to import. */
const GATHERED = [
  [/src[\\/]cli[\\/]commands[\\/]\w+\.ts$/, "src/cli/commands/solve.ts"],
  [/src[\\/]node[\\/](sweep|merge|queue[\\/]server)\.ts$/, "src/index.ts"],
];

export const oneStart = {
  name: "one-start",
  setup(build) {
    for (const [filter, common] of GATHERED) {
      build.onLoad({ filter }, ({ path }) => ({
        contents: `${readFileSync(path, "utf8")}\nimport ${JSON.stringify(resolve(common))};`,
        loader: "ts",
      }));
    }
  },
};
