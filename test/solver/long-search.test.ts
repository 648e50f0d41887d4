import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { deal, formatDeal, isWon, legalMoves, play, solve, solveMany, verify } from "../../src/index.ts";
import { solve as solveKept } from "../../src/node.ts";
import { sealed } from "../../src/solver/shared-search/saved.ts";
import { fichas } from "../support/command.ts";
import { scratch } from "../support/files.ts";
import { collect, ENDLESS, watchedLibrary } from "../support/platforms.ts";

const SIZE = { game: "carril", suits: 10, rows: 6, cols: 7, seed: 777 } as const;
/** Half a million nodes. */
const HARD = deal({ ...SIZE, index: 1 });
const SMALL = Array.from({ length: 12 }, (_, index) => deal({ game: "carril", seed: 1, index }));
const plain = await solve(HARD, { optimal: true });
const first = await solve(HARD);
const proved = { verdict: "won", length: plain.length, lowerBound: plain.length, optimal: true };
const failure = (promise) => promise.catch(({ code, message }) => `${code}: ${message}`);

/** The result, and the last search that was saved, after a trip through JSON. */
async function saving(position, options) {
  const saves = [];
  const result = await solve(position, { optimal: true, ...options, onSave: (saved) => saves.push(saved) });
  return { result, saved: JSON.parse(JSON.stringify(saves.at(-1))) };
}

describe("threads", () => {
  test("share a proof, and redo the part of a worker that dies", async () => {
    const library = watchedLibrary({ kills: (task) => task === 6 });
    const result = await library.solve(HARD, { optimal: true, threads: 2 });
    expect(result).toMatchObject(proved);
    expect(verify(HARD, result.moves).status).toBe("won");
    expect(library.tasksByWorker).toHaveLength(3);
  });

  test("give the answers of one thread, in order", async () => {
    const facts = async (options) =>
      (await collect(solveMany(SMALL, { optimal: true, depth: 45, ...options }))).map(
        ({ moves: _moves, nodes: _nodes, ...rest }) => rest,
      );
    const alone = await facts({});
    expect(new Set(alone.map(({ verdict }) => verdict))).toEqual(new Set(["won", "lost"]));
    expect(await facts({ threads: 2 })).toEqual(alone);
  });

  test("that were never needed do not keep a program running", () => {
    const program = `
      import { deal, solveMany } from "fichas";
      const results = solveMany([deal({ game: "carril", seed: 1 })], { optimal: true, threads: 2 });
      console.log((await results.next()).value.optimal);`;
    const run = spawnSync(process.execPath, ["--input-type=module", "--eval", program], { timeout: 30_000 });
    expect([run.status, `${run.stdout}`]).toEqual([0, "true\n"]);
  });

  test("end on a cancel with the best so far", async () => {
    const stop = new AbortController();
    const onProgress = ({ nodes }) => nodes > 100_000 && stop.abort();
    const result = await solve(ENDLESS, { optimal: true, threads: 2, signal: stop.signal, onProgress });
    expect(result).toMatchObject({ verdict: "won", optimal: false, reason: "cancelled" });
  });
});

describe("a known line", () => {
  test("bounds the answer under any budget, and is not used past the depth", async () => {
    expect(await solve(HARD, { knownLine: plain.moves })).toMatchObject({
      moves: plain.moves,
      optimal: false,
    });
    const brief = await solve(HARD, { knownLine: plain.moves, optimal: true, maxNodes: 1 });
    expect(brief).toMatchObject({ length: plain.length, optimal: false, reason: "nodes" });
    expect(await solve(HARD, { knownLine: first.moves, optimal: true })).toMatchObject(proved);
    expect(await solve(HARD, { knownLine: first.moves, depth: 45 })).toMatchObject({
      verdict: "lost",
      moves: [],
    });
  });

  test("keeps a program that solves after each move from walking in circles", async () => {
    let [position, line] = [HARD, first.moves];
    while (!isWon(position)) {
      const { moves } = await solve(position, { knownLine: line, optimal: true, maxNodes: 300 });
      expect(moves.length).toBeLessThanOrEqual(line.length);
      [position, line] = [play(position, moves[0]), moves.slice(1)];
    }
  });

  test("that does not win is bad input", async () => {
    const [move] = legalMoves(HARD);
    expect(await failure(solve(HARD, { knownLine: [move] }))).toMatch(/^bad-move: .* end too soon/);
    expect(await failure(solve(HARD, { knownLine: [move, "9|9"] }))).toMatch(/^illegal-move: .*move 2, 9\|9/);
    expect(await failure(solve(HARD, { knownLine: move }))).toMatch(/^bad-option/);
    expect(await failure(solve(HARD, { knownLine: Array(100_001).fill(move) }))).toMatch(/^limit/);
  });
});

describe("a saved search", () => {
  test("changes nothing in a run of one thread, and once finished answers with no search", async () => {
    for (const position of [HARD, ...SMALL]) {
      const { result, saved } = await saving(position, {});
      expect(result).toEqual(position === HARD ? plain : await solve(position, { optimal: true }));
      expect(await solve(position, { optimal: true, resume: saved })).toEqual({ ...result, nodes: 0 });
    }
  });

  test("goes on with any budget and any number of threads", async () => {
    let { result, saved } = await saving(HARD, { maxNodes: 30_000 });
    let runs = 0;
    for (; !result.optimal; runs++) {
      const before = result;
      const options = { resume: saved, maxNodes: [1, 50, 100_000][runs % 3], threads: runs === 2 ? 2 : 1 };
      ({ result, saved } = await saving(HARD, options));
      expect(result.length).toBeLessThanOrEqual(before.length);
      expect(result.lowerBound).toBeGreaterThanOrEqual(before.lowerBound);
    }
    expect(result).toMatchObject(proved);
    expect(runs).toBeGreaterThan(5);
  });

  test("keeps its line and bound under another depth, or from another solver version", async () => {
    const { result, saved } = await saving(HARD, { maxNodes: 60_000 });
    const { length, lowerBound } = result;
    const shallow = await saving(HARD, { resume: saved, depth: lowerBound });
    expect(shallow.result).toMatchObject({ verdict: "lost", length: null, lowerBound: lowerBound + 2 });
    expect(shallow.saved).toMatchObject({ moves: saved.moves, lost: null });
    const foreign = sealed({ ...saved, solverVersion: "0", open: "unreadable" });
    expect((await saving(HARD, { resume: foreign, maxNodes: 1 })).result).toMatchObject({
      length,
      lowerBound,
    });
  });

  test("that is lost within one depth has all of the next pass to do", async () => {
    const position = deal({ game: "carril", suits: 13, rows: 6, cols: 6, seed: 5, index: 2 });
    const { result, saved } = await saving(position, { depth: 45, stats: true });
    expect(result).toMatchObject({ verdict: "lost", lowerBound: 47 });
    expect(result.stages.idaStar).toBeGreaterThan(0);
    const deeper = await solve(position, { optimal: true, depth: 47, resume: saved });
    expect(deeper).toMatchObject({ verdict: "won", length: 47, optimal: true });
  });

  test("is refused if it is another's, or damaged", async () => {
    const { saved } = await saving(HARD, { maxNodes: 60_000 });
    const resume = (changes, position = HARD) =>
      failure(solve(position, { optimal: true, resume: sealed({ ...saved, ...changes }) }));
    expect(await resume({}, SMALL[0])).toMatch(/^search-mismatch: .*another deal/);
    expect(await resume({}, { ...HARD, upright: true })).toMatch(/^search-mismatch: .*other rules/);
    expect(await resume({ format: 3 })).toMatch(/^bad-saved-search: .*newer fichas/);
    for (const changes of [
      { moves: saved.moves.slice(1) },
      { lowerBound: -1 },
      { open: [[0, 0]] },
      { lost: {} },
    ]) {
      expect(await resume(changes)).toContain(`"${Object.keys(changes)[0]}" is wrong`);
    }
  });

  test("gives no false proof when any field is changed or lost, and survives a new order of keys", async () => {
    const { saved } = await saving(HARD, { maxNodes: 60_000 });
    const resume = (given) => solve(HARD, { optimal: true, resume: given, maxNodes: 1 });
    for (const changes of [
      { lowerBound: saved.moves.length },
      { lowerBound: saved.moves.length, format: 1 },
      { lowerBound: saved.moves.length, checksum: undefined },
      { open: [[1]] },
      { moves: null, lost: { proof: "exhausted" } },
    ]) {
      expect(await failure(resume({ ...saved, ...changes }))).toMatch(/^bad-saved-search: .*checksum/);
    }
    const reversed = (object) => Object.fromEntries(Object.entries(object).reverse());
    expect(await resume(reversed({ ...saved, setup: reversed(saved.setup) }))).toMatchObject({
      lowerBound: saved.lowerBound,
      optimal: false,
    });
  });
});

test("the options are refused where no shortest line is sought", async () => {
  const suma = deal({ game: "suma", seed: 1 });
  for (const option of [{ threads: 2 }, { onSave() {} }, { out: scratch()("never.json") }]) {
    expect(await failure(solveKept(suma, { optimal: true, ...option }))).toMatch(
      /^bad-option: Suma takes no/,
    );
    expect(await failure(solveKept(HARD, option))).toMatch(/^bad-option: .*ask for optimal too/);
  }
  expect(await failure(solve(suma, { knownLine: [] }))).toMatch(/Suma takes no "known line"/);
});

describe("a search file", () => {
  test("that is another's, altered or in use is refused and left intact", async () => {
    const out = scratch()("search.json");
    const options = { optimal: true, out, maxNodes: 50_000 };
    const stop = new AbortController();
    let second: unknown;
    const onProgress = () => {
      second ??= failure(solveKept(ENDLESS, options)).finally(() => stop.abort());
    };
    await solveKept(ENDLESS, { optimal: true, out, signal: stop.signal, onProgress });
    expect(await second).toMatch(/^file-in-use/);
    const text = readFileSync(out, "utf8");
    for (const [position, content, refusal] of [
      [HARD, text, /^search-mismatch/],
      [ENDLESS, text.replace(/"lowerBound":/, "$&1"), /^bad-saved-search: .*checksum/],
      [ENDLESS, text.slice(0, 200), /^bad-saved-search: .*cut short/],
      [ENDLESS, formatDeal(ENDLESS), /^bad-saved-search: .*not a saved search/],
    ]) {
      writeFileSync(out, content);
      expect(await failure(solveKept(position, options))).toMatch(refusal);
      expect(readFileSync(out, "utf8")).toBe(content);
    }
  });

  test("lets the command go on, from a known line and on more threads", () => {
    const out = scratch()("search.json");
    const run = (...more) =>
      fichas(["solve", "carril", "-", "--optimal", "--json", "--out", out, ...more], formatDeal(HARD));
    const [begun] = run("--max-nodes", "50k", "--known-line", plain.moves.join(" ")).records();
    expect(begun).toMatchObject({ length: plain.length, optimal: false, reason: "nodes" });
    expect(run("--threads", "2").records()).toMatchObject([proved]);
    expect(run("--known-line", plain.moves[0])).toMatchObject({ status: 2, stdout: "" });
    expect(run().records()).toMatchObject([{ ...proved, nodes: 0 }]);
  });
});
