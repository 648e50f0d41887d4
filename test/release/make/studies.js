import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const SUMA = { game: "suma", seed: 1 };
const CARRIL = { game: "carril", seed: 1 };
const SMALL = { ...CARRIL, rows: 3, cols: 4 };
const SHARDED = { ...SMALL, optimal: true, deals: 1600 };
const RETRY = { retryUnknown: true, maxNodes: 1_000_000 };

const FINISHED = {
  suma: { ...SUMA, deals: 2000 },
  "suma-rules": { ...SUMA, suits: 6, columnSum: false, leaveOne: true, precision: 0.05, confidence: 0.99 },
  "suma-optimal": { ...SUMA, optimal: true, maxNodes: 60, deals: 60 },
  "carril-upright": { ...SMALL, upright: true, deals: 100 },
  "carril-optimal": { ...SMALL, optimal: true, maxNodes: 100, deals: 60 },
  depths: { ...SMALL, depth: [20, "2.5x", "none"], deals: 100 },
  sweep: { ...SUMA, suits: [4, 7, 8], deals: 300 },
  "each-csv": { ...SMALL, optimal: true, deals: 30, each: "each-csv.csv" },
  "each-lines": { ...SUMA, suits: [4, 7], deals: 12, each: "each-lines.jsonl" },
  "shard-1": { ...SHARDED, shard: "1/2" },
  "shard-2": { ...SHARDED, shard: "2/2" },
};

const STOPPED = {
  "stopped-suma": { ...SUMA, deals: 80_000 },
  "stopped-depths": { ...SMALL, depth: [20, 30, "none"], deals: 2600 },
  "stopped-budget": { ...CARRIL, optimal: true, maxNodes: 4000, deals: 150 },
  "stopped-sweep": { ...CARRIL, rows: 3, cols: [3, 4, 5], deals: 600 },
  "stopped-shard-2": { ...SHARDED, shard: "2/2" },
  "stopped-csv": { ...CARRIL, optimal: true, deals: 48, each: "stopped-csv.csv" },
  "stopped-lines": { ...CARRIL, optimal: true, deals: 48, each: "stopped-lines.jsonl" },
};

function commandOf({ game, ...options }) {
  const flags = Object.entries(options).map(([name, value]) => {
    const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    if (typeof value === "boolean") return value ? `--${flag}` : `--no-${flag}`;
    return name === "precision" ? `--precision ${value * 100}%` : `--${flag} ${value}`;
  });
  return `study ${game} ${flags.join(" ")} --workers 1`;
}

const sum = (results, field) => results.reduce((total, result) => total + result[field], 0);

/**
 * An entry for each study file: the `options` that go on with it, what it `holds`, what an `unbroken` run of
 * it gives (with its `records`), and the `truth` that a full budget finds.
 */
export function recordStudies({ results, path }) {
  const play = (options) => results(commandOf(options));
  const entry = (options, unbroken) => {
    const { out, each, maxNodes, retryUnknown, ...question } = options;
    const holds = results(`merge ${out}`);
    return { options, holds, ...(unbroken && { unbroken }), ...(maxNodes && { truth: play(question) }) };
  };

  /** Only the clock stops a study, so ever longer timeouts are tried, each from the same start. */
  function stopMidway(options, isMidway) {
    const files = [options.out, options.each].filter(Boolean).map(path);
    const start = files.map((file) => existsSync(file) && readFileSync(file));
    for (let attempt = 0; attempt < 40; attempt++) {
      if (isMidway(play({ ...options, timeout: (0.01 * 1.2 ** (attempt % 20)).toFixed(3) }))) return;
      for (const [order, file] of files.entries()) {
        if (start[order]) writeFileSync(file, start[order]);
        else rmSync(file, { force: true });
      }
    }
    throw new Error(`${options.out} could not be stopped midway.`);
  }

  function finished(name, asked) {
    const options = { ...asked, out: `${name}.json` };
    play(options);
    return entry(options);
  }

  function stopped(name, asked) {
    const records = asked.each && `unbroken-${asked.each}`;
    const unbroken = play({ ...asked, ...(records && { each: records }) });
    const options = { ...asked, out: `${name}.json` };
    const all = sum(unbroken, "deals");
    stopMidway(options, (part) => sum(part, "deals") > all / 10 && sum(part, "deals") < all);
    return { ...entry(options, unbroken), records };
  }

  /** What a crash leaves: records that run past the last save. */
  function crashed({ options, ...rest }) {
    const renamed = { ...options, out: "crashed.json", each: "crashed.csv" };
    copyFileSync(path(options.out), path(renamed.out));
    writeFileSync(path(renamed.each), readFileSync(path(rest.records)).subarray(0, -5));
    return { options: renamed, ...rest };
  }

  function merged(name, ...shards) {
    results(`merge ${shards.join(" ")} --out ${name}.json`);
    return entry({ ...SHARDED, out: `${name}.json` }, play(SHARDED));
  }

  function retried(asked) {
    const [whole, part] = ["retried.json", "stopped-retry.json"].map((out) => ({ ...asked, ...RETRY, out }));
    const [first] = play({ ...asked, out: whole.out });
    copyFileSync(path(whole.out), path(part.out));
    const unbroken = play(whole);
    stopMidway(part, ([{ unknown }]) => unknown < first.unknown && unknown > unbroken[0].unknown);
    return [entry(whole), entry(part, unbroken)];
  }

  const entries = [
    ...Object.entries(FINISHED).map(([name, asked]) => finished(name, asked)),
    ...Object.entries(STOPPED).map(([name, asked]) => stopped(name, asked)),
  ];
  return [
    ...entries,
    crashed(entries.find(({ options }) => options.each === "stopped-csv.csv")),
    merged("merged", "shard-1.json", "shard-2.json"),
    merged("merged-gaps", "shard-1.json", "stopped-shard-2.json"),
    ...retried({ ...CARRIL, optimal: true, maxNodes: 100, deals: 48 }),
  ];
}
