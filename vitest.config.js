import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.{ts,js}"],
    // Generous, for loaded machines: no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
