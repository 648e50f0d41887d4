// Carril as plain STRIPS, with one action for each move. Its shape is for a planner's sake:
// - Clashes are tested on facts about a cell's faces, so an action need not name the tiles around it.
// - The hole and the double have predicates of their own, so their pattern database is nearly the clash-free distance.
// - Preconditions may be negative, since the opposite facts take far longer to ground.
// - An action does not name the double's cell, which would cost more in grounding than it saves in search.

import { show } from "../check.ts";
import { FichasError } from "../errors.ts";
import type { Encoding, ExportedFiles } from "../game.ts";
import { type Cell, isDouble, type Tile } from "../tile.ts";
import type { Setup } from "./rules.ts";

/** Stands for a neighbour that cannot clash: the edge, or the cell that a tile has just left. */
const NOWHERE = "nowhere";

/** `needs` and `does` say where the tile is, before and after. */
function action(name: string, needs: string, does: string): string {
  return `
  (:action ${name}
    :parameters (?a ?b - face ?from ?to ?before ?after ?left ?right - cell)
    :precondition (and
      ${needs}
      (hole ?to) (way ?from ?to ?before ?after ?left ?right) (not (with-runner goal))
      (not (shows-second ?before ?a)) (not (shows-first ?left ?a)) (not (shows-first ?right ?a))
      (not (shows-first ?after ?b)) (not (shows-second ?left ?b)) (not (shows-second ?right ?b)))
    :effect (and
      ${does}
      (not (hole ?to)) (hole ?from)
      (not (shows-first ?from ?a)) (not (shows-second ?from ?b)) (shows-first ?to ?a) (shows-second ?to ?b)))`;
}

/** Fast Downward can test facts in the order of their names, so those that rule out most moves come first. */
function domain(): string {
  const slide = action("slide", "(lies ?a ?b ?from)", "(not (lies ?a ?b ?from)) (lies ?a ?b ?to)");
  const slideDouble = action(
    "slide-double",
    "(double ?a ?b) (runner ?from)",
    "(not (runner ?from)) (runner ?to) (not (with-runner ?from)) (with-runner ?to)",
  );
  return `; fichas: the rules of Carril. An action slides the tile ?a|?b into the hole.
(define (domain carril)
  (:requirements :strips :typing :negative-preconditions)
  (:types face cell)
  (:constants goal - cell)
  (:predicates
    ; In ?to, a tile's first half points at ?before and its second at ?after. ?left and ?right lie along it.
    (way ?from ?to ?before ?after ?left ?right - cell)
    (hole ?c - cell)
    (lies ?a ?b - face ?c - cell)
    ; The double's faces, and its cell.
    (double ?a ?b - face)
    (runner ?c - cell)
    ; These repeat what the others say, as facts that are cheap to ask for as false.
    (with-runner ?c - cell)
    (shows-first ?c - cell ?f - face)
    (shows-second ?c - cell ?f - face))${slide}${slideDouble})
`;
}

/** The top right cell is the goal. */
function cellName({ cols }: Setup, cell: number): string {
  return cell === cols - 1 ? "goal" : `r${Math.floor(cell / cols) + 1}c${(cell % cols) + 1}`;
}

/** For each way into the cell, the names of `?from ?to ?before ?after ?left ?right`. */
function waysInto(setup: Setup, to: number): string[][] {
  const { rows, cols, upright } = setup;
  const [row, col] = [Math.floor(to / cols), to % cols];
  const across = [col > 0 ? to - 1 : null, col < cols - 1 ? to + 1 : null];
  const down = [row > 0 ? to - cols : null, row < rows - 1 ? to + cols : null];
  const around = upright ? [...down, ...across] : [...across, ...down];
  return around
    .filter((from) => from !== null)
    .map((from) => [from, to, ...around.map((cell) => (cell === from ? null : cell))])
    .map((way) => way.map((cell) => (cell === null ? NOWHERE : cellName(setup, cell))));
}

function contents(name: string, cell: Cell): string {
  if (!cell) return `(hole ${name})`;
  const [a, b] = cell.map((face) => `f${face}`);
  const tile = isDouble(cell)
    ? `(double ${a} ${b}) (runner ${name}) (with-runner ${name})`
    : `(lies ${a} ${b} ${name})`;
  return `${tile} (shows-first ${name} ${a}) (shows-second ${name} ${b})`;
}

function problem(setup: Setup, cells: readonly Cell[], heading: readonly string[]): string {
  const names = cells.map((_, cell) => cellName(setup, cell));
  const faces = [...Array(setup.suits).keys()];
  const facts = [
    ...cells.map((cell, at) => contents(names[at], cell)),
    ...cells.flatMap((_, cell) => waysInto(setup, cell)).map((way) => `(way ${way.join(" ")})`),
  ];
  return `${heading.map((line) => `; ${line}\n`).join("")}(define (problem deal)
  (:domain carril)
  (:objects
    ${faces.map((face) => `f${face}`).join(" ")} - face
    ${names.filter((name) => name !== "goal").join(" ")} ${NOWHERE} - cell)
  (:init
    ${facts.join("\n    ")})
  (:goal (runner goal)))
`;
}

/**
 * For planners that know no negative precondition, or cannot ground eight parameters: every action is spelt out,
 * and a face that a cell does not show is a fact. A planner that can read the lifted task is faster with that.
 */
function groundTask(setup: Setup, cells: readonly Cell[], heading: readonly string[]): ExportedFiles {
  const names = cells.map((_, cell) => cellName(setup, cell));
  const tiles = cells.filter((tile) => tile !== null);
  const faces = [...Array(setup.suits).keys()];
  const lies = ([a, b]: Tile, cell: string): string => `(f${a}-f${b}-in-${cell})`;
  const lacks = (cell: string, half: number, face: number): string =>
    cell === NOWHERE ? "" : `(${cell}-${half === 0 ? "first" : "second"}-not-f${face})`;
  const shown = ([a, b]: Tile, cell: string): string[] => [lacks(cell, 0, a), lacks(cell, 1, b)];

  function groundAction(tile: Tile, [from, to, before, after, left, right]: readonly string[]): string {
    const [a, b] = tile;
    const noClash = [lacks(before, 1, a), lacks(after, 0, b), ...shown(tile, left), ...shown(tile, right)];
    const spent = [lies(tile, from), `(hole-in-${to})`];
    const ended = isDouble(tile) && to === "goal" ? ["(playing)"] : [];
    const deleted = [...spent, ...shown(tile, to), ...ended].map((fact) => `(not ${fact})`);
    return `
  (:action slide-f${a}-f${b}-${from}-${to} :parameters ()
    :precondition (and ${["(playing)", ...spent, ...noClash.filter(Boolean)].join(" ")})
    :effect (and ${[lies(tile, to), `(hole-in-${from})`, ...shown(tile, from), ...deleted].join(" ")}))`;
  }

  const lacked = (cell: string): string[] => faces.flatMap((face) => shown([face, face], cell));
  const predicates = names.map((cell) =>
    [`(hole-in-${cell})`, ...tiles.map((tile) => lies(tile, cell)), ...lacked(cell)].join(" "),
  );
  const ways = cells.flatMap((_, cell) => waysInto(setup, cell));
  const facts = cells.map((tile, at) => {
    const absent = tile ? shown(tile, names[at]) : [];
    const holds = tile ? lies(tile, names[at]) : `(hole-in-${names[at]})`;
    return [holds, ...lacked(names[at]).filter((fact) => !absent.includes(fact))].join(" ");
  });
  const double = tiles.find(isDouble) as Tile;
  const comment = heading.map((line) => `; ${line}\n`).join("");
  return {
    "domain.pddl": `${comment}(define (domain carril)
  (:requirements :strips)
  (:predicates (playing)
    ${predicates.join("\n    ")})${tiles.flatMap((tile) => ways.map((way) => groundAction(tile, way))).join("")})
`,
    "problem.pddl": `${comment}(define (problem deal)
  (:domain carril)
  (:init${cells[setup.cols - 1] === double ? "" : " (playing)"}
    ${facts.join("\n    ")})
  (:goal (and ${lies(double, "goal")})))
`,
  };
}

/** `(slide f2 f5 …)` in a plan's file, `slide f2 f5 … (1)` from Fast Downward, `0: SLIDE F2 F5 …` from FF. */
const ACTION =
  /\bslide(?:-double)?[ -]+f(\d+)[ -]+f(\d+)(?:(?: +(?:r\d+c\d+|goal|nowhere)\b){6}|(?:-(?:r\d+c\d+|goal)\b){2})/gi;
const PIECE_OF_ACTION = /\bf\d+[ -]+(?:f\d+[ -]+)?(?:r\d|goal)|\bslide(?:-double)?[ -]+f|\(slide/i;
const NO_PLAN = /without finding a solution|unsolvable|no solution|no plan will solve/i;
const EMPTY_PLAN = /^; cost = 0 |Plan length: 0 |empty plan solves/m;

function readPlan(output: string): string[] | null | undefined {
  // A search that goes on for better plans prints its best one last.
  const plans = output.replaceAll("\u00a0", " ").split(/Solution found!|found legal plan/);
  const text = plans[plans.length - 1].replace(/^\s*;.*/gm, "");
  const damaged = text.split("\n").find((line) => PIECE_OF_ACTION.test(line.replace(ACTION, "")));
  if (damaged) throw new FichasError("bad-move", `The plan has a damaged action: ${show(damaged.trim())}.`);
  const moves = Array.from(text.matchAll(ACTION), ([, first, second]) => `${first}|${second}`);
  if (moves.length > 0 || EMPTY_PLAN.test(output)) return moves;
  return NO_PLAN.test(output) ? null : undefined;
}

export const pddl: Encoding<Setup> = {
  summary: "a domain and a problem whose plans are the winning lines",
  write: (setup, cells, heading) => ({
    "domain.pddl": domain(),
    "problem.pddl": problem(setup, cells, heading),
  }),
  read: (_setup, _cells, text) => readPlan(text),
};

export const strips: Encoding<Setup> = {
  summary: "the same in the plainest PDDL, for simple planners",
  write: groundTask,
  read: pddl.read,
};
