import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { mergeStudyFiles, readStudyFiles, sweep } from "../../src/node.ts";
import { scratch, text } from "../support/files.ts";
import { expectKept, expectRowsKept, expectSameStudy } from "./compare.ts";
import { RELEASES } from "./support.ts";
import { csvRows, jsonLines } from "./text.js";

describe.each(RELEASES)("the study files of release $commit", ({ recorded, files }) => {
  const studies = recorded("studies");
  const named = (name) => studies.find(({ options }) => options.out === name);

  /** The study's options, on copies of its files. */
  function onCopies(options) {
    const path = scratch();
    const copy = (name) => {
      copyFileSync(join(files, name), path(name));
      return path(name);
    };
    const [out, each] = [options.out, options.each].map((name) => name && copy(name));
    return { ...options, out, each, files: options.files?.map(copy), workers: 1 };
  }

  function expectSameResults(now, then, truth) {
    expect(now).toHaveLength(then.length);
    for (const [order, { files: _, ...result }] of then.entries()) {
      expectSameStudy(now[order], result, truth?.[order]);
    }
  }

  test.each(studies)("$options.out opens whole", async ({ options, holds }) => {
    const results = await readStudyFiles([join(files, options.out)]);
    expectKept(results, holds);
    expect(results.map(({ seconds }) => seconds)).toEqual(holds.map(({ seconds }) => seconds));
  });

  test.each(studies)("$options.out ends as an unbroken run does", async (study) => {
    const { options, holds, unbroken, truth, records = options.each } = study;
    // A shard's own run names the shard, while a reader of its file names the other shards as missing.
    const counts = (unbroken ?? holds).map(({ shard, missing, ...rest }) => rest);
    const copies = onCopies(options);
    expectSameResults(await sweep(copies), unbroken ?? counts, truth);
    expectSameResults(await readStudyFiles([copies.out]), counts, truth);
    if (!records) return;
    const [read, expectSame] = records.endsWith(".csv") ? [csvRows, expectRowsKept] : [jsonLines, expectKept];
    const [now, then] = [copies.each, join(files, records)].map((path) => read(text(path)));
    expectSame(now, then, ["nodes"]);
  });

  test("a shard that is finished today merges with one of the release", async () => {
    const copies = onCopies(named("stopped-shard-2.json").options);
    await sweep(copies);
    const merged = await mergeStudyFiles([join(files, "shard-1.json"), copies.out]);
    expectSameResults(merged, named("merged.json").holds);
  });

  test("a finished study can be extended", async () => {
    const [longer] = named("stopped-suma.json").unbroken;
    const results = await sweep({ ...onCopies(named("suma.json").options), deals: longer.deals });
    expectSameResults(results, [longer]);
  });

  test.each(["carril-optimal.json", "suma-optimal.json"])(
    "the unknown deals of %s can be retried",
    async (name) => {
      const { options, truth } = named(name);
      const [result] = await sweep({ ...onCopies(options), retryUnknown: true, maxNodes: 1_000_000 });
      expect(result).toMatchObject({ won: truth[0].won, lost: truth[0].lost, unknown: 0 });
    },
  );

  test("unproved lines can be retried", async () => {
    const { options, truth } = named("stopped-budget.json");
    const retry = { retryUnknown: true, retryUnproved: true, maxNodes: 100_000_000 };
    const [{ lengths, unproved }] = await sweep({ ...onCopies(options), ...retry });
    expect([lengths, unproved]).toEqual([truth[0].lengths, 0]);
  });

  test("another study, and a file that is no study, are refused with the same codes", async () => {
    const other = { ...onCopies(named("suma.json").options), seed: 2 };
    await expect(sweep(other)).rejects.toMatchObject({ code: "study-mismatch" });
    await expect(readStudyFiles([join(files, "bench.json")])).rejects.toMatchObject({
      code: "bad-study-file",
    });
  });
});
