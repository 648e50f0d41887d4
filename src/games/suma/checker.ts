import { type Checker, type OpenChecker, Rejection } from "../evidence.ts";
import { Refutation } from "./refutation.ts";
import type { Setup } from "./rules.ts";

/** A won deal's certificate is its line, which removes the most pairs. */
const WON: Checker = {
  read() {
    throw new Rejection("a won deal needs no evidence");
  },
  finish() {},
};

export const openChecker: OpenChecker<Setup> = (setup, cells, { verdict, optimal, length }) => {
  if (verdict === "won") return WON;
  // The line is legal and does not win, so it leaves a pair or more.
  const pairs = cells.filter(Boolean).length >> 1;
  const proof = new Refutation(setup, cells, optimal ? pairs - (length as number) : 1);
  return {
    read(letter, numbers) {
      const count = numbers.length;
      if (proof.isComplete) throw new Rejection("the proof is over");
      if (letter === "p" && count === 2) proof.play(numbers[0], numbers[1]);
      else if (letter === "w" && count > 1) proof.retreat(proof.wall(numbers.subarray(1)), numbers[0]);
      else if (letter === "s" && count === 1) proof.retreat(proof.seen(), numbers[0]);
      else if ((letter === "u" || letter === "f") && count === 0) proof.restart(letter === "f");
      else if (letter === "x" && count === 0) proof.forget();
      else throw new Rejection("it is no step of Suma's evidence");
    },
    finish() {
      if (!proof.isComplete) throw new Rejection("the evidence ends before the deal is refuted");
    },
  };
};
