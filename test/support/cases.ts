import { readFileSync } from "node:fs";

const read = (name: string): string =>
  readFileSync(new URL(`../fixtures/cases/${name}`, import.meta.url), "utf8");

export interface Case {
  readonly deal: string;
  readonly verdict: "won" | "lost" | null;
  readonly shortest?: number | null;
  readonly mostPairs?: number;
  readonly columnSum?: boolean;
  readonly leaveOne?: boolean;
}

export function casesOf(
  name: "suma" | "suma-tail" | "carril" | "carril-hard" | "carril-big" | "carril-tail",
): Case[] {
  const lines = read(`${name}.jsonl`).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

export function referenceRates() {
  return JSON.parse(read("rates.json"));
}
