import { median } from "simple-statistics";
import { duration } from "../../src/apps/wording/numbers.ts";
import { titleOf } from "../../src/apps/wording/setup.ts";
import type { GameName } from "../../src/index.ts";

/** One solver's results in one game. fichas comes before its peers. */
export interface Standing {
  readonly name: string;
  readonly game: GameName;
  /** By id; `null` for an instance that it did not solve in time. */
  readonly seconds: Record<string, number | null>;
}

export function solvedTimes({ seconds }: Standing): number[] {
  return Object.values(seconds)
    .filter((each) => each !== null)
    .sort((a, b) => a - b);
}

const rivalsOf = (standing: Standing, all: readonly Standing[]): Standing[] =>
  all.filter((other) => other !== standing && other.game === standing.game);

/** The instances that it solved before any other solver, and of those the ones that no other solved. */
function winsOf(standing: Standing, all: readonly Standing[]): { first: string[]; alone: string[] } {
  const others = (id: string): number =>
    Math.min(...rivalsOf(standing, all).map(({ seconds }) => seconds[id] ?? Infinity));
  const first = Object.keys(standing.seconds)
    .filter((id) => (standing.seconds[id] ?? Infinity) < others(id))
    .sort();
  return { first, alone: first.filter((id) => others(id) === Infinity) };
}

function rowOf(standing: Standing, all: readonly Standing[], limit: number): string[] {
  const times = Object.values(standing.seconds);
  const middle = median(times.map((each) => each ?? Infinity));
  const total = times.reduce<number>((sum, each) => sum + (each ?? limit), 0);
  const { first, alone } = winsOf(standing, all);
  return [
    titleOf(standing),
    standing.name,
    `${solvedTimes(standing).length} of ${times.length}`,
    middle > limit ? `over ${duration(limit)}` : duration(middle),
    duration(total),
    ...[first, alone].map((ids) => (rivalsOf(standing, all).length > 0 ? `${ids.length}` : "")),
  ];
}

/** "1–3, 7", for sorted ids. */
function numbersOf(ids: readonly string[]): string {
  const numbers = ids.map((id) => Number(id.split("-")[1]));
  const [starts, ends] = [-1, 1].map((step) => numbers.filter((each) => !numbers.includes(each + step)));
  return starts.map((start, at) => (start === ends[at] ? start : `${start}–${ends[at]}`)).join(", ");
}

function describeWins(peer: Standing, all: readonly Standing[]): string {
  const { first, alone } = winsOf(peer, all);
  if (first.length === 0) return `${peer.name} is first on no instance.`;
  const [ours] = rivalsOf(peer, all);
  const leads = first
    .filter((id) => !alone.includes(id))
    .map((id) => Number(ours.seconds[id]) - Number(peer.seconds[id]));
  return [
    `${peer.name} is first on ${titleOf(peer)} ${numbersOf(first)}.`,
    ...(alone.length > 0 ? [`It alone solves ${numbersOf(alone)}.`] : []),
    ...(leads.length > 0 ? [`Where both finish, it leads by at most ${duration(Math.max(...leads))}.`] : []),
  ].join(" ");
}

/** Markdown. */
export function summaryOf(all: readonly Standing[], limit: number): string {
  const header = [
    "Game",
    "Solver",
    `Solved in ${duration(limit)}`,
    "Median",
    "In all",
    "First on",
    "Alone on",
  ];
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |\n`;
  const rows = all.map((standing) => line(rowOf(standing, all, limit)));
  const peers = all.filter((standing) => standing !== all.find(({ game }) => game === standing.game));
  const wins = peers.map((peer) => `\n${describeWins(peer, all)}\n`);
  return [line(header), `${"|---".repeat(header.length)}|\n`, ...rows, ...wins].join("");
}
