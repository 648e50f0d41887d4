// Attempts to prove what the unpruned search says is false. FORGERIES sets how many are made.

import fc from "fast-check";
import { expect, test } from "vitest";
import { dealText } from "../../../src/games/canonical.ts";
import { Rejection } from "../../../src/games/evidence.ts";
import { createPosition } from "../../../src/games/position.ts";
import { setupOf } from "../../../src/games/setup.ts";
import { Failure } from "../../../src/games/suma/layout.ts";
import { ResolutionProof } from "../../../src/games/suma/resolution-proof.ts";
import { TreeProof } from "../../../src/games/suma/tree-proof.ts";
import { checkCertificate, deal, isWon, solve } from "../../../src/index.ts";
import { certificateOn } from "../../support/certificates.ts";
import { loadEngine } from "../../support/engines.ts";
import { smallSuma, wander } from "../../support/positions.ts";
import { sumaTruth } from "../../support/reference.ts";
import { SEED, scaled } from "../../support/scale.ts";

const FORGERIES = scaled(600);
const TIMEOUT = 60_000 + 50 * FORGERIES;
const MOST_STATES = 3000;

const engine = loadEngine();

let state = SEED;
function below(count) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * count);
}
const oneOf = (list) => list[below(list.length)];

function swapped(position) {
  const cells = [...position.cells];
  const filled = [...cells.keys()].filter((cell) => cells[cell]);
  const [a, b] = [oneOf(filled), oneOf(filled)];
  [cells[a], cells[b]] = [cells[b], cells[a]];
  return createPosition(setupOf(position), cells);
}

/** Each gives a position and, for most pairs, a length. */
const CLAIMS = {
  "two tiles swapped": (position, length) => [swapped(position), length],
  "another deal": (position, length) => [deal({ ...setupOf(position), seed: below(2 ** 30) }), length],
  "other rules": (position, length) => [
    createPosition({ ...setupOf(position), columnSum: true }, position.cells),
    length,
  ],
  "a stronger claim": (position, length) => [position, length ? length - 1 : 0],
};

/** Each changes the evidence at a line. */
const EDITS = {
  none() {},
  cut: (lines, at) => lines.splice(at),
  dropped: (lines, at) => lines.splice(at, 1 + below(3)),
  copied: (lines, at) => lines.splice(at, 0, oneOf(lines)),
  turned: (lines, at) => lines.splice(at, 0, oneOf(["u", "f", "x", "s 0", "s 1", "k", "k 1", "l 0", "l 1"])),
  altered(lines, at) {
    const words = lines[at].split(" ");
    words[1 + below(words.length - 1)] = below(2) ? below(4) : below(48) - 1;
    lines[at] = words.join(" ");
  },
  shortened(lines, at) {
    lines[at] = lines[at].replace(/ \d+$/, "");
  },
};

/** A false claim whose line is legal and has the length given, so that only the evidence can give it away. */
async function falseClaim(position, length) {
  const truth = sumaTruth(position, MOST_STATES);
  if (!truth || (length === null ? truth.verdict === "lost" : truth.length <= length)) return null;
  const moves = (await solve(position, { optimal: true })).moves.slice(0, length ?? 0);
  const claim = { verdict: "lost", moves, length, optimal: length !== null };
  return JSON.stringify({ certificate: 2, ...setupOf(position), deal: dealText(position), ...claim });
}

test("no mutated certificate of a false claim is accepted", { timeout: TIMEOUT }, async () => {
  const made = Object.fromEntries(Object.keys(CLAIMS).map((kind) => [kind, 0]));
  let count = 0;
  for (let seed = 0; count < FORGERIES; seed++) {
    const [position] = fc.sample(smallSuma, { seed, numRuns: 1, unbiased: true });
    if (position.suits > 9 || isWon(position)) continue;
    const result = await solve(position, { optimal: seed % 2 === 0 });
    if (result.verdict !== "lost") continue;
    const disabledPruning = seed % 4 < 2 ? [] : ["Portfolio"];
    const evidence = certificateOn(engine, position, result, { disabledPruning })
      .trimEnd()
      .split("\n")
      .slice(1);
    for (const [kind, change] of Object.entries(CLAIMS)) {
      const claim = await falseClaim(...change(position, result.optimal ? result.length : null));
      if (!claim) continue;
      let failing = 0;
      for (const edit of Object.values(EDITS)) {
        // Half the edits try to mend the step at which the unedited evidence fails.
        const lines = [...evidence];
        edit(lines, below(2) ? failing : below(lines.length));
        const text = `${[claim, ...lines].join("\n")}\n`;
        const { reason } = await checkCertificate(text);
        expect(reason, text).toMatch(/^line \d+: |^the evidence ends/);
        if (edit === EDITS.none) failing = Number(/^line (\d+)/.exec(reason)?.[1] ?? 2) - 2;
        made[kind]++;
        count++;
      }
    }
  }
  expect(Math.min(...Object.values(made))).toBeGreaterThan(FORGERIES / 20);
});

function allows(step) {
  try {
    step();
    return true;
  } catch (error) {
    if (error instanceof Rejection) return false;
    throw error;
  }
}

/** Tries every wall, the longest jump and every pair, takes any step that is allowed, and tells if that ends in a proof. */
function canForge(position, kept, isFlipped) {
  const { cols, cells } = position;
  const numbers = [...cells.keys(), cells.length];
  const columnOf = (cell) => (cell === cells.length ? cols : cell % cols);
  let walls = [[]];
  for (let column = 0; column <= cols; column++) {
    const tiles = numbers.filter((cell) => columnOf(cell) === column && cells[cell] !== null);
    walls = walls.flatMap((wall) => [wall, ...tiles.map((tile) => [...wall, tile])]);
  }
  const steps = [];
  let proof = new TreeProof(new Failure(position, cells, kept));
  function take(step) {
    if (allows(() => step(proof))) return steps.push(step);
    proof = new TreeProof(new Failure(position, cells, kept));
    for (const earlier of steps) earlier(proof);
    return false;
  }
  take((at) => at.restart(isFlipped));
  const jumps = numbers.slice(0, numbers.length / 2 + 1).reverse();
  while (!proof.isComplete) {
    const failures = [(at) => at.seen(), ...walls.map((wall) => (at) => at.wall(wall))];
    const fails = oneOf(failures.filter((failure) => allows(() => failure(proof))));
    const moved = fails
      ? jumps.some((count) => take((at) => at.retreat(fails(at), count)))
      : numbers.some((first) => numbers.some((second) => take((at) => at.play(first, second))));
    if (!moved) return false;
  }
  return true;
}

test("a forger who tries every step proves the true claims, and no other", { timeout: TIMEOUT }, () => {
  // biome-ignore format: suits, rows, columns
  const sizes = [[2, 1, 3], [3, 2, 3], [3, 3, 2], [4, 2, 5], [4, 5, 2], [5, 5, 3], [6, 7, 3]];
  const proved = [];
  for (let seed = 0; seed < FORGERIES / 15; seed++) {
    const [suits, rows, cols] = oneOf(sizes);
    const dealt = deal({ game: "suma", suits, rows, cols, seed, columnSum: below(3) > 0, leaveOne: true });
    const position = wander(dealt, below(3) ? [] : [below(9)]);
    const left = (position.cells.filter(Boolean).length >> 1) - sumaTruth(position).length;
    for (const kept of [left, left + 1].filter((pairs) => pairs > 0)) {
      proved.push(canForge(position, kept, below(2) === 0));
      expect(proved.at(-1), `${kept} pairs of ${dealText(position)}`).toBe(kept === left);
    }
  }
  expect(new Set(proved).size).toBe(2);
});

/** Plays at random until it stops or chooses to. Gives each tile's mate by cell: itself if it stays, or the ghost. */
function randomLine({ suits, cols, cells, columnSum }) {
  const mates = new Map(cells.flatMap((tile, cell) => (tile ? [[cell, cell]] : [])));
  const isGone = (cell) => mates.get(cell) !== cell;
  const total = (cell) => cells[cell][0] + cells[cell][1];
  for (let pairs = 0; ; pairs++) {
    const feet = [...mates.keys()].filter((cell) => !isGone(cell) && isGone(cell + cols));
    const moves = feet
      .flatMap((a) =>
        [...feet.filter((b) => b > a), ...(columnSum && a >= cols ? [a - cols] : [])].map((b) => [a, b]),
      )
      .filter(([a, b]) => total(a) + total(b) === 2 * (suits - 1));
    if (moves.length === 0 || below(30) === 0) return { mates, left: (mates.size >> 1) - pairs };
    const [a, b] = oneOf(moves);
    mates.set(a, b).set(b, a);
  }
}

test("every clause that the checker grants is true of each line that beats the claim", {
  timeout: TIMEOUT,
}, () => {
  // biome-ignore format: suits, rows, columns
  const sizes = [[3, 2, 3], [4, 2, 5], [4, 5, 2], [5, 3, 5], [5, 5, 3], [6, 3, 7], [7, 4, 7]];
  const granted = { mates: 0, rivals: 0, deadlock: 0, heldBack: 0, count: 0 };
  let wins = 0;
  for (let seed = 0; seed < FORGERIES; seed++) {
    const [suits, rows, cols] = oneOf(sizes);
    const dealt = deal({ game: "suma", suits, rows, cols, seed, columnSum: below(3) > 0, leaveOne: true });
    const position = wander(dealt, below(3) ? [] : [below(9)]);
    const { mates, left } = randomLine(position);
    const kept = left + 1 + (below(4) === 0 ? 1 : 0);
    const ghost = position.cells.length;
    if (kept === 1) {
      for (const [cell, mate] of mates) if (cell === mate) mates.set(cell, ghost).set(ghost, cell);
      wins++;
    }
    const isTrue = (literal) =>
      (mates.get(literal >> 9) === ((literal >> 1) & 255)) === ((literal & 1) === 0);
    const proof = new ResolutionProof(new Failure(position, position.cells, kept));
    const cell = () => below(ghost + 1);
    const some = () => Int32Array.from({ length: 1 + below(cols) }, cell);
    // Choices that agree with the line make the clauses that are nearest to false.
    const partner = (tile) => (below(4) > 0 ? (mates.get(tile) ?? tile) : cell());
    const attempts = {
      mates: () => proof.mates(cell()),
      rivals: (tile) => proof.rivals(tile, partner(tile), partner(tile)),
      deadlock: () => proof.deadlock(below(2), some()),
      heldBack: (tile) => proof.heldBack(below(2), tile, partner(tile), some()),
      count() {
        const tiles = [...mates.keys()].filter(() => below(4) > 0);
        const slip = below(2) ? -1 : oneOf(tiles);
        const stays = (tile) => (mates.get(tile) === tile) !== (tile === slip);
        const leaving = tiles.filter((tile) => !stays(tile));
        return proof.count(leaving.length, Int32Array.from([...leaving, ...tiles.filter(stays)]));
      },
    };
    for (const [kind, attempt] of Object.entries(attempts)) {
      for (let tries = 0; tries < 20; tries++) {
        let clause = [];
        if (!allows(() => (clause = attempt(cell())))) continue;
        if (!clause.some(isTrue))
          expect.unreachable(`${kind} gives ${clause} for ${kept} pairs of ${dealText(position)}`);
        granted[kind]++;
      }
    }
  }
  expect(wins).toBeGreaterThan(FORGERIES / 20);
  expect(Math.min(...Object.values(granted))).toBeGreaterThan(FORGERIES / 2);
});
