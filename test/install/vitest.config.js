import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/install/*.install.js"],
    globalSetup: "test/install/pack.js",
    reporters: "verbose",
    fileParallelism: false,
    // Installing from git builds the whole package.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
