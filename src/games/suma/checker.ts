import { type OpenChecker, Rejection } from "../evidence.ts";
import type { Setup } from "./rules.ts";

/** A won deal's certificate is its line, which removes the most pairs. */
export const openChecker: OpenChecker<Setup> = (_setup, _cells, { verdict }) => ({
  read() {
    throw new Rejection("a won deal needs no evidence");
  },
  finish() {
    if (verdict === "lost") throw new Rejection("there is no evidence of the loss");
  },
});
