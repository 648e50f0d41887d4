import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.{ts,js}"],
    // Many tests wait for a browser, a server or a command, so no core is kept spare.
    maxWorkers: Math.max(2, availableParallelism()),
    // Node 20 needs this for WebSocket, by which Firefox is driven.
    execArgv: ["--experimental-websocket"],
    // Generous, for loaded machines: no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
