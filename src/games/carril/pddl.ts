// Carril as plain STRIPS, with one action for each move. docs/other-solvers.md gives the reasons for its shape.

import type { Encoding } from "../encoding.ts";
import { type Cell, isDouble } from "../tile.ts";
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

function waysInto(setup: Setup, to: number): string[] {
  const { rows, cols, upright } = setup;
  const [row, col] = [Math.floor(to / cols), to % cols];
  const across = [col > 0 ? to - 1 : null, col < cols - 1 ? to + 1 : null];
  const down = [row > 0 ? to - cols : null, row < rows - 1 ? to + cols : null];
  const around = upright ? [...down, ...across] : [...across, ...down];
  return around
    .filter((from) => from !== null)
    .map((from) => {
      const touched = around.map((cell) =>
        cell === null || cell === from ? NOWHERE : cellName(setup, cell),
      );
      return `(way ${cellName(setup, from)} ${cellName(setup, to)} ${touched.join(" ")})`;
    });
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
    ...cells.flatMap((_, cell) => waysInto(setup, cell)),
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

export const pddl: Encoding<Setup> = {
  summary: "a domain and a problem whose plans are the winning lines",
  write: (setup, cells, heading) => ({
    "domain.pddl": domain(),
    "problem.pddl": problem(setup, cells, heading),
  }),
};
