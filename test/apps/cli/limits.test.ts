import { expect, test } from "vitest";
import { deal, formatDeal } from "../../../src/index.ts";
import { expectRefusal, fichas } from "../../support/command.ts";

const [LAST, PAST] = ["9007199254740991", "9007199254740992"];

test.each([
  ["deal suma --leave-one --suits", "2", "1", "at least 2"],
  ["deal suma --suits", "19", "20", "at most 19"],
  ["deal carril --suits 19 --cols 2 --rows", "32", "33", "at most 32"],
  ["deal carril --suits 19 --rows 2 --cols", "32", "33", "at most 32"],
  ["deal carril --rows", "2", "1", "at least 2 rows"],
  ["deal suma --seed", LAST, PAST, "2^53"],
  ["deal suma --index", LAST, PAST, "2^53"],
  ["deal suma --index", "0", "-1", "at least 0"],
  [`deal suma --index ${LAST} --count`, "1", "2", "2^53"],
  ["study suma --workers 1 --timeout 0.01 --deals", LAST, PAST, "2^53"],
  ["study suma --seed 1 --shard", "1/10000", "1/10001", "at most 10,000"],
  ["solve carril --seed 1 --depth", "10000", "10001", "at most 10,000"],
  ["solve suma --max-memory", "3GB", "3073MB", "4MB to 3GB"],
  ["solve suma --max-memory", "4MB", "4095KB", "4MB to 3GB"],
  ["solve suma --workers", "1024", "1025", "at most 1,024"],
])("fichas %s takes %s, and refuses %s", (command, within, past, limit) => {
  expect(fichas(`${command} ${within}`).status).toBe(0);
  expectRefusal(fichas(`${command} ${past}`), limit);
});

test("a line of input may have 64 KB, and the deals after a longer one are still solved", () => {
  const text = formatDeal(deal({ game: "suma", seed: 1 }));
  const lines = [text.padEnd(2 ** 16), text.padEnd(2 ** 16 + 1), text];
  const { records, status } = fichas("solve suma - --json", lines.join("\n"));
  expect(records()).toMatchObject([
    { deal: text },
    { error: { code: "limit", message: expect.stringContaining("64 KB") } },
    { deal: text },
  ]);
  expect(status).toBe(2);
});
