import { cadical, fastDownward } from "../../bench/peers/solvers.ts";

function lacks({ name, install, find }, isInCi): boolean {
  if (find()) return false;
  const advice = `${name} is missing. ${install}`;
  if (isInCi && process.env.CI === "true") throw new Error(advice);
  console.warn(advice);
  return true;
}

export const lacksCadical = () => lacks(cadical, true);
export const lacksPlanner = () => lacks(fastDownward, false);

export const LIMIT = 50;
