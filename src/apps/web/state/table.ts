// The game on the table, and what a player can do to it.

import { batch, computed, effect, signal } from "@preact/signals";
import {
  type Direction,
  deal,
  GAME_NAMES,
  type GameName,
  inspectMove,
  isWon,
  landmarks,
  legalMoves,
  type Move,
  type Position,
  randomSeed,
  type SetupOptions,
  verify,
} from "../../../browser.ts";
import { writeLink } from "../model/link.ts";
import { advance, begin, goTo, type Match, moveOf, type Refusal } from "../model/match.ts";
import { keep, lastOf } from "./kept.ts";
import { dealsWinnable } from "./preferences.ts";

export function dealt(setup: SetupOptions, seed = randomSeed(), index = 0): Match {
  return begin(deal({ ...setup, seed, index }), { seed, index });
}

/** The game as it was left, or else a deal of the usual size. */
export function resumed(game: GameName): Match {
  return lastOf(game) ?? { ...dealt({ game }), isStandIn: dealsWinnable.peek() };
}

export const match = signal<Match>(resumed(GAME_NAMES[0]));
export const link = computed(() => writeLink(match.value));
export const position = computed(() => match.value.positions[match.value.at]);
/** What the board showed before, while the deal is the same. Tiles move from there. */
export const previous = signal<Position | undefined>(undefined);
/** The first tile of a pair. */
export const chosen = signal<number | undefined>(undefined);
export const refusal = signal<Refusal | undefined>(undefined);

export const sights = computed(() => landmarks(position.value));
/** The legal moves, as cells. */
export const steps = computed(() =>
  legalMoves(position.value).map((move) => inspectMove(position.value, move).cells),
);
export const ending = computed(() =>
  isWon(position.value) ? "won" : steps.value.length === 0 ? "stuck" : undefined,
);

effect(() => keep(match.value, link.value));

export function release(): void {
  batch(() => {
    chosen.value = undefined;
    refusal.value = undefined;
  });
}

export function show(next: Match): void {
  const { positions } = match.value;
  batch(() => {
    previous.value = next.positions[0] === positions[0] ? position.value : undefined;
    match.value = next;
    release();
  });
}

export function jump(at: number): void {
  show(goTo(match.value, at));
}

export function step(by: number): void {
  jump(match.value.at + by);
}

export function attempt(move: Move): void {
  const { illegal } = verify(position.value, [move]);
  if (illegal) refusal.value = illegal;
  else show(advance(match.value, move));
}

/** A click, a tap or a key on a cell. */
export function pick(cell: number): void {
  const first = chosen.value;
  const { exposed, total } = sights.value;
  if (!position.value.cells[cell] || ending.value === "won") return;
  batch(() => {
    release();
    if (cell === first) return;
    if (first !== undefined) attempt(moveOf(position.value, [first, cell]));
    else if (total === undefined) attempt(moveOf(position.value, [cell]));
    else if ([exposed, ...steps.value].flat().includes(cell)) chosen.value = cell;
    else refusal.value = { code: "not-foot", cells: [cell] };
  });
}

/** A swipe that starts on a tile. */
export function push(cell: number, direction: Direction): void {
  if (ending.value !== "won") attempt(`${moveOf(position.value, [cell])} ${direction}`);
}
