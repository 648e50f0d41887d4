import { expect, test } from "vitest";
import { nameOf, runWorkload, SUITE } from "../../src/apps/cli/benchmark/suite.ts";

// Any change to a search shows here. If it was meant, update this with
// `npx vitest run test/assembly/signature.test.ts -u`, and raise SOLVER_VERSION if the last one was released.
test("the search signature of `fichas bench`", async () => {
  const nodes = {};
  for (const workload of SUITE) nodes[nameOf(workload)] = (await runWorkload(workload)).nodes;
  const signature = Object.values(nodes).reduce((sum, each) => sum + each);
  expect({ ...nodes, signature }).toMatchInlineSnapshot(`
    {
      "carril 10 5x5 optimal": 1738920,
      "carril 10 6x7": 1804453,
      "carril 7 4x4": 2903842,
      "carril 7 4x4 depth 30": 3526189,
      "carril 7 4x4 optimal": 6177175,
      "signature": 25051174,
      "suma 12 6x13": 133971,
      "suma 16 8x17": 52452,
      "suma 7 4x7": 4778612,
      "suma 7 4x7 optimal": 733985,
      "suma 8 4x9": 3201575,
    }
  `);
});
