// The rows of `npm run bench`: every workload, then the files of hard cases, then the host.

import { nameOf, WORKLOADS, type Workload } from "../src/apps/cli/benchmark/suite.ts";
import type { GameName } from "../src/index.ts";
import { CERTIFICATE_ROWS } from "./certificates.ts";
import { commandRace, peakMemory, queueRace, startUp } from "./commands.ts";
import { gradeMeaning, gradeShares } from "./grades.ts";
import { countingRace, inInstalments, type ProofRow, proofRace, solving, winnableRow } from "./proofs.ts";
import { rareAgreement, rareCases, rareCoverage, rareWide } from "./rare.ts";
import { type Benchmark, type Case, readCases, scaled } from "./settings.ts";
import { studyRace, yardstickRace } from "./studies.ts";

function runOf(workload: Workload): Benchmark["run"] {
  if (workload.seconds) return proofRace(winnableRow(workload));
  return async (settings) => [
    ...(await studyRace(workload)(settings)),
    ...(workload.native && !settings.rival ? await yardstickRace(workload, settings) : []),
  ];
}

function casesOf(game: GameName, file: string, isWanted = (_: Case) => true): ProofRow["cases"] {
  return (settings) => {
    const cases = readCases(game, file).filter(isWanted);
    return cases.slice(0, scaled(cases.length, settings));
  };
}

const tail = casesOf("carril", "carril-tail", ({ shortest }) => shortest !== null);
const openTail = casesOf("carril", "carril-tail", ({ shortest }) => shortest === null);
const [oneThread, twoThreads] = [1, 2].map((threads) => solving({ optimal: true, threads }));

// biome-ignore format: a table
const RUNS: Readonly<Record<string, Benchmark["run"]>> = {
  ...Object.fromEntries(WORKLOADS.map((workload) => [nameOf(workload.options), runOf(workload)])),

  "carril big cases": proofRace({ cases: casesOf("carril", "carril-big"), seconds: 10, ways: { fichas: oneThread } }),
  "carril tail": proofRace({ cases: tail, seconds: 120, ways: { fichas: oneThread } }),
  "carril tail open": proofRace({ cases: openTail, seconds: 60, ways: { "two threads": twoThreads } }),
  "carril tail in instalments": proofRace({ cases: tail, seconds: 120, ways: { instalments: inInstalments, "one run": oneThread } }),
  "carril counting": countingRace(2000),
  "suma tail": proofRace({ cases: casesOf("suma", "suma-tail"), seconds: 60, ways: { fichas: solving({}) }, sat: true }),

  "two threads": proofRace({ cases: tail, seconds: 120, ways: { "two threads": twoThreads, "one thread": oneThread } }),
  "two workers": studyRace({ options: { game: "suma" }, deals: 70_000_000 }, { "two workers": 2, "one worker": 1 }, 7),
  "two queue workers": queueRace({ deals: 30_000_000, rounds: 5, ways: { queue: "study suma SEEDED --redis", "two local workers": "study suma SEEDED --workers 2" } }),
  "solve a file": commandRace({ deals: 500_000, rounds: 3, ways: { fichas: "solve suma FILE --workers 1" } }),
  "study a file": commandRace({ deals: 2_000_000, rounds: 3, ways: { fichas: "study suma FILE --workers 1" } }),
  "saving a study": commandRace({ deals: 20_000_000, rounds: 9, ways: { "--out": "study suma SEEDED --workers 2 --out NEW.json", "no file": "study suma SEEDED --workers 2" } }),
  records: commandRace({ deals: 5_000_000, rounds: 5, ways: { "--each": "study suma SEEDED --workers 1 --each NEW.csv", "no records": "study suma SEEDED --workers 1" } }),
  "start-up suma": startUp("suma"),
  "start-up carril": startUp("carril"),
  memory: peakMemory,

  "rare cases": rareCases,
  "rare coverage": rareCoverage,
  "rare ten columns": rareWide,
  "rare agreement": rareAgreement,
  "grade shares": gradeShares,
  "grade meaning": gradeMeaning,
};

export const ROWS: readonly Benchmark[] = [
  ...Object.entries(RUNS).map(([name, run]) => ({ name, run })),
  ...CERTIFICATE_ROWS,
];
