import { type Checker, type OpenChecker, Rejection } from "../evidence.ts";
import { Failure } from "./layout.ts";
import { pairsIn } from "./moves.ts";
import { ResolutionProof } from "./resolution-proof.ts";
import type { Setup } from "./rules.ts";
import { TreeProof } from "./tree-proof.ts";

/** A won deal's certificate is its line, which removes the most pairs. */
const WON: Checker = {
  read() {
    throw new Rejection("a won deal needs no evidence");
  },
  finish() {},
};

/** Tells whether the line is a step of this kind of proof. */
function walk(proof: TreeProof, letter: string, numbers: Int32Array): boolean {
  const count = numbers.length;
  if (letter === "p" && count === 2) proof.play(numbers[0], numbers[1]);
  else if (letter === "w" && count > 1) proof.retreat(proof.wall(numbers.subarray(1)), numbers[0]);
  else if (letter === "s" && count === 1) proof.retreat(proof.seen(), numbers[0]);
  else if ((letter === "u" || letter === "f") && count === 0) proof.restart(letter === "f");
  else if (letter === "x" && count === 0) proof.forget();
  else return false;
  return true;
}

function derive(proof: ResolutionProof, letter: string, numbers: Int32Array): boolean {
  const count = numbers.length;
  const first = numbers[0];
  if (letter === "r" && count === 3) proof.resolve(proof.rivals(first, numbers[1], numbers[2]));
  else if (letter === "l" && count === 1) proof.resolve(proof.lemma(first));
  else if (letter === "t" && count === 1) proof.resolve(proof.mates(first));
  else if (letter === "d" && count > 1) proof.resolve(proof.deadlock(first, numbers.subarray(1)));
  else if (letter === "h" && count > 3)
    proof.resolve(proof.heldBack(first, numbers[1], numbers[2], numbers.subarray(3)));
  else if (letter === "c" && count > 0) proof.resolve(proof.count(first, numbers.subarray(1)));
  else if (letter === "k" && count === 1) proof.keep(first);
  else if (letter === "k" && count === 0) proof.keepUnit();
  else return false;
  return true;
}

/** The two proofs share nothing, so their steps may be mixed, and the first to end settles the claim. */
export const openChecker: OpenChecker<Setup> = (setup, cells, { verdict, optimal, length, upperBound }) => {
  if (verdict === "won") return WON;
  // The line is legal and does not win, so it leaves a pair or more.
  const pairs = pairsIn(cells);
  const failure = new Failure(
    setup,
    cells,
    pairs - Math.min(optimal ? (length as number) : upperBound, pairs - 1),
  );
  const tree = new TreeProof(failure);
  const resolution = new ResolutionProof(failure);
  return {
    read(letter, numbers) {
      if (tree.isComplete || resolution.isComplete) throw new Rejection("the proof is over");
      if (!walk(tree, letter, numbers) && !derive(resolution, letter, numbers)) {
        throw new Rejection("it is no step of Suma's evidence");
      }
    },
    finish() {
      if (!tree.isComplete && !resolution.isComplete)
        throw new Rejection("the evidence ends before the deal is refuted");
    },
  };
};
