import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const FORMAT_1 = new URL("../../fixtures/release/a0e09cc/files/", import.meta.url);
const SUMA = { game: "suma", seed: 1 };
const CARRIL = { game: "carril", seed: 1 };
const SMALL = { ...CARRIL, rows: 3, cols: 4 };
const SHARDED = { ...SMALL, optimal: true, deals: 1600 };
const RARE = { ...SUMA, rows: 14, rare: true };
const OWN = { game: "carril", files: ["own.jsonl"], optimal: true };
const RETRY_UNKNOWN = { retryUnknown: true, maxNodes: 1_000_000 };
const RETRY_UNPROVED = { retryUnproved: true, maxNodes: 1_000_000 };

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
  rare: { ...RARE, precision: 0.1 },
  "rare-plain": { ...SUMA, rare: true, deals: 2000 },
  "player-random": { ...SUMA, player: "random", deals: 500 },
  "player-greedy": { ...SMALL, player: "greedy", depth: [50, 200], deals: 20, each: "player-greedy.csv" },
  own: { ...OWN, each: "own.csv" },
  "own-budget": { ...OWN, maxNodes: 300 },
};

const STOPPED = {
  "stopped-suma": { ...SUMA, deals: 80_000 },
  "stopped-depths": { ...SMALL, depth: [20, 30, "none"], deals: 2600 },
  "stopped-budget": { ...CARRIL, optimal: true, maxNodes: 4000, deals: 150 },
  "stopped-sweep": { ...CARRIL, rows: 3, cols: [3, 4, 5], deals: 600 },
  "stopped-shard-2": { ...SHARDED, shard: "2/2" },
  "stopped-csv": { ...CARRIL, optimal: true, deals: 48, each: "stopped-csv.csv" },
  "stopped-lines": { ...CARRIL, optimal: true, deals: 48, each: "stopped-lines.jsonl" },
  "stopped-rare": { ...RARE, deals: 20_000 },
  "stopped-rare-precision": { ...RARE, precision: 0.02 },
  "stopped-player": { ...SUMA, player: "greedy", deals: 300_000 },
  "stopped-own": { ...OWN, each: "stopped-own.csv" },
};

function commandOf({ game, files = [], ...options }) {
  const flags = Object.entries(options).map(([name, value]) => {
    const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    if (typeof value === "boolean") return value ? `--${flag}` : `--no-${flag}`;
    return name === "precision" ? `--precision ${value * 100}%` : `--${flag} ${value}`;
  });
  return `study ${[game, ...files, ...flags].join(" ")} --workers 1`;
}

const played = (results) => results.reduce((total, { deals, samples }) => total + (deals ?? samples), 0);

/** Two sizes, one of them under its own rules, with ids and a bad line. */
function ownDeals(results) {
  const dealt = [
    ...results("deal carril --seed 1 --count 40"),
    ...results("deal carril --seed 1 --count 5 --rows 3 --cols 4 --upright"),
  ];
  const lines = dealt.map(({ deal, upright }, at) => JSON.stringify({ id: `table-${at}`, upright, deal }));
  return `${lines.toSpliced(3, 0, '{"id":"twice","deal":"1|0 . / 3|3 1|0"}').join("\n")}\n`;
}

/**
 * An entry for each study file: the `options` that go on with it, what it `holds`, what an `unbroken` run of
 * it gives (with its `records`), and the `truth` that a full budget finds.
 */
export function recordStudies({ results, path }) {
  const play = (options) => results(commandOf(options));
  const entry = (options, unbroken) => {
    const { out, each, maxNodes, retryUnknown, retryUnproved, ...question } = options;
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
    const all = played(unbroken);
    stopMidway(options, (part) => played(part) > all / 10 && played(part) < all);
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

  /** Retries the file `name`, to its end and, in a copy, part of the way. */
  function retried(name, asked, isMidway) {
    const [whole, part] = [`${name}.json`, `stopped-${name}.json`].map((out) => ({ ...asked, out }));
    const [first] = results(`merge ${whole.out}`);
    copyFileSync(path(whole.out), path(part.out));
    const unbroken = play(whole);
    stopMidway(part, ([result]) => isMidway(result, first, unbroken[0]));
    return [entry(whole), entry(part, unbroken)];
  }

  function retries() {
    const between = (field) => (now, first, last) => now[field] < first[field] && now[field] > last[field];
    const hard = { ...CARRIL, optimal: true, deals: 48 };
    play({ ...hard, maxNodes: 100, out: "retry-unknown.json" });
    play({ ...hard, maxNodes: 4000, out: "retry-unproved.json" });
    // Format 1 did not list its unproved deals, so their retry is a replay.
    copyFileSync(new URL("stopped-budget.json", FORMAT_1), path("replay.json"));
    play({ ...hard, deals: 150, maxNodes: 4000, out: "replay.json" });
    return [
      ...retried("retry-unknown", { ...hard, ...RETRY_UNKNOWN }, between("unknown")),
      ...retried("retry-unproved", { ...hard, ...RETRY_UNPROVED }, between("unproved")),
      ...retried("replay", { ...hard, deals: 150, ...RETRY_UNPROVED }, ({ replayed }) => replayed > 0),
    ];
  }

  writeFileSync(path("own.jsonl"), ownDeals(results));
  const entries = [
    ...Object.entries(FINISHED).map(([name, asked]) => finished(name, asked)),
    ...Object.entries(STOPPED).map(([name, asked]) => stopped(name, asked)),
  ];
  return [
    ...entries,
    crashed(entries.find(({ options }) => options.each === "stopped-csv.csv")),
    merged("merged", "shard-1.json", "shard-2.json"),
    merged("merged-gaps", "shard-1.json", "stopped-shard-2.json"),
    ...retries(),
  ];
}
