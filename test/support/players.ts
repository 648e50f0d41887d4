// The players, written plainly over the host's rules.

import { Board } from "../../src/games/board.ts";
import { formatDeal, landmarks } from "../../src/index.ts";

function splitMix(n) {
  const wrap = (value) => BigInt.asUintN(64, value);
  let bits = wrap((n + 1n) * 0x9e3779b97f4a7c15n);
  bits = wrap((bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = wrap((bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return bits ^ (bits >> 31n);
}

function after(position, step) {
  const board = new Board(position);
  board.apply(step);
  return board.position();
}

/** Breadth first, over the places of the double and the hole. */
function clashFreeDistance(position) {
  const { rows, cols } = position;
  const { runner, hole, goal } = landmarks(position);
  const apart = (a, b) =>
    Math.abs((a % cols) - (b % cols)) + Math.abs(Math.floor(a / cols) - Math.floor(b / cols));
  const reached = new Map([[`${runner} ${hole}`, [runner, hole, 0]]]);
  for (const [double, empty, moves] of reached.values()) {
    if (double === goal) return moves;
    for (let from = 0; from < rows * cols; from++) {
      if (apart(from, empty) !== 1) continue;
      const next = [from === double ? empty : double, from];
      if (!reached.has(next.join(" "))) reached.set(next.join(" "), [...next, moves + 1]);
    }
  }
}

function best(steps, worth) {
  const worths = steps.map(worth);
  return steps.filter((_, at) => worths[at] === Math.max(...worths));
}

/** The steps among which the player draws, in the core's order. `moved` is where the last tile now lies. */
function choices(position, player, moved) {
  const board = new Board(position);
  const steps = board.legalSteps();
  if (position.game === "suma") {
    const above = (cell) => Math.floor(cell / position.cols);
    return player === "random" ? steps : best(steps, ([a, b]) => above(a) + above(b));
  }
  const order = position.upright ? ["left", "right", "up", "down"] : ["down", "up", "right", "left"];
  steps.sort((a, b) => order.indexOf(board.direction(a)) - order.indexOf(board.direction(b)));
  if (player === "random") return steps;
  const onward = best(steps, ([from]) => +(from !== moved));
  return best(onward, (step) => -clashFreeDistance(after(position, step)));
}

export function playOnce(position, { player, depth = Infinity, seed, index }) {
  let draws = splitMix(splitMix(BigInt(seed)) + BigInt(index));
  const pick = (count) => Number(((splitMix(draws++) >> 32n) * BigInt(count)) >> 32n);
  const manner = () => (player !== "careless" ? player : pick(4) === 0 ? "random" : "greedy");
  for (let moves = 0, moved = -1; ; moves++) {
    if (new Board(position).isWon) return { won: true, moves };
    const steps = choices(position, manner(), moved);
    if (steps.length === 0 || moves === depth) return { won: false, moves };
    moved = position.cells.indexOf(null);
    position = after(position, steps[pick(steps.length)]);
  }
}

/** Sums over every game that the player might play. */
export function chanceToWin(start, { player, depth = Infinity }) {
  const known = new Map();
  function from(position, left, moved) {
    if (new Board(position).isWon) return 1;
    if (left === 0) return 0;
    const key = `${formatDeal(position)} ${left} ${moved}`;
    if (!known.has(key)) {
      const steps = choices(position, player, moved);
      const hole =
        position.game === "carril" && player === "greedy" ? position.cells.indexOf(null) : undefined;
      known.set(
        key,
        steps.reduce((sum, step) => sum + from(after(position, step), left - 1, hole) / steps.length, 0),
      );
    }
    return known.get(key);
  }
  return from(start, depth);
}
