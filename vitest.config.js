import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** These mock Node's modules or set V8's flags, so each has a process to itself. The others share what they load. */
const APART = [
  "test/node/files/{lock,windows}.test.ts",
  "test/node/system.test.ts",
  "test/node/queue/{faults,study-lock}.test.ts",
  "test/solver/refused-memory.test.ts",
];

export default defineConfig({
  test: {
    // Many tests wait for a browser, a server or a command, so there are more processes than cores.
    maxWorkers: availableParallelism() + 2,
    // The build is loaded as users load it.
    server: { deps: { external: [/\/dist\//] } },
    // Node 20 needs this for WebSocket, by which Firefox is driven.
    execArgv: ["--experimental-websocket"],
    // Node reads those certificates at every start, which doubles the cost of a short command.
    env: { NODE_EXTRA_CA_CERTS: "" },
    // Generous, for loaded machines: no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: "shared", include: ["test/**/*.test.ts"], exclude: APART, isolate: false },
      },
      { extends: true, test: { name: "apart", include: APART } },
    ],
  },
});
