import { findProgram } from "../../bench/peers/program.ts";

/** The path in the variable, or else of the first name on PATH. A missing browser is a warning, and in CI an error. */
export function findBrowser(title: string, variable: string, names: string[]): string | undefined {
  const path = findProgram(variable, names);
  const advice = `Some tests need ${title}: install it (apt install ${names[0]}), or set ${variable} to its path.`;
  if (!path && process.env.CI === "true") throw new Error(advice);
  if (!path) console.warn(advice);
  return path;
}
