import { chance } from "./chance";

/** Of a double's 52 bits of fraction, a grade keeps two. */
const DROPPED_BITS: u64 = 50;

/**
 * Rounds a weight to 4, 5, 6 or 7 times a power of two, up or down by chance so that its mean stays.
 * Grades count those values, from 0 for a weight of 1. Counts of grades add up exactly, in any order.
 */
export function gradeOf(weight: f64): i32 {
  const rounded = (reinterpret<u64>(weight) + chance.bits(DROPPED_BITS)) >> DROPPED_BITS;
  return <i32>(rounded - (reinterpret<u64>(1.0) >> DROPPED_BITS));
}
