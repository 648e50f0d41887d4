// A board of up to 16 cells and 16 suits is one vector, with a byte for each tile:  | right face 4 | left face 4 |.
// All that a move does to such a board follows from the double, the hole and the side, so it is worked out once.

import { job } from "../job";
import { DOWN, Grid, LEFT, RIGHT, UP } from "./grid";
import { Scene } from "./scene";

/** A step's number is  | double 4 | hole 4 | side 2 |. */
export const STEP_BITS: u32 = 10;
const STEP_BYTES = 64;
const STEPS = memory.data(STEP_BYTES << STEP_BITS, 64);
/** A swizzle gives 0 for it, so that equal positions are equal vectors. */
const NO_LANE: u32 = 128;
const PLACES = memory.data(16, 16);

/**
 * The 15 ways in which two of the hole's neighbours can clash, a lane each. Lanes 0 to 4 compare left faces, 5 to 9
 * right faces, and 10 to 14 the right face of the one with the left face of the other.
 */
// biome-ignore format: five lanes a group
const ONE =   memory.data<i32>([UP,   LEFT, LEFT, RIGHT, RIGHT,   UP,   LEFT, LEFT, RIGHT, RIGHT,   LEFT, LEFT, UP,    DOWN,  LEFT]);
// biome-ignore format: five lanes a group
const OTHER = memory.data<i32>([DOWN, UP,   DOWN, UP,    DOWN,    DOWN, UP,   DOWN, UP,    DOWN,    UP,   DOWN, RIGHT, RIGHT, RIGHT]);
const CONTACTS: u32 = 15;
/** For each set of the first 8 contacts, then of the other 7, the sides that may slide in although those clash. */
const UNBLOCKED = memory.data(256 + 128);
let preparedShape = 0;

@final
@unmanaged
export class Step {
  /** Swizzles of the board before the step: into the board after it, and into the two tiles of each contact there. */
  slide: v128;
  ones: v128;
  others: v128;
  /** The contacts whose two tiles exist. */
  contacts: u32;
  /** The number of the next step, but for its side, less `1 << STEP_BITS` if this one is a detour. */
  next: i32;
  /** The sides of the next step. None slides the tile straight back. */
  sides: u8;
  tightSides: u8;
  wins: bool;
  /** After the step, rounded up. */
  halfDistance: u8;
  /** `Scene.cells` after the step. */
  scene: u32;

  @inline static numbered(number: u32): Step {
    return changetype<Step>(STEPS + number * STEP_BYTES);
  }

  @inline static number(double: u32, hole: u32): u32 {
    return (double << 6) | (hole << 2);
  }

  /** Where the hole is after the step. */
  @inline get hole(): u32 {
    return (this.next >> 2) & 15;
  }

  /** The tiles of the scene, on the board that the step has made. */
  @inline sceneOf(board: v128): u32 {
    const cells = v128.load32_zero(changetype<usize>(this), offsetof<Step>("scene"));
    return i32x4.extract_lane(i8x16.swizzle(board, cells), 0);
  }

  /** The sides whose tiles clash with nothing once this step is made on the board, whether or not they exist. */
  @inline unblocked(board: v128): u32 {
    const ones = i8x16.swizzle(board, this.ones);
    // The product moves a left face up beside the right face that it meets.
    const others = i16x8.mul(i8x16.swizzle(board, this.others), i16x8(1, 1, 1, 1, 1, 16, 16, 16));
    const faces = i8x16(15, 15, 15, 15, 15, -16, -16, -16, -16, -16, -16, -16, -16, -16, -16, -16);
    const equal = i8x16.eq(v128.and(v128.xor(ones, others), faces), i8x16.splat(0));
    const clashes = <u32>i8x16.bitmask(equal) & this.contacts;
    return <u32>load<u8>(clashes & 255, UNBLOCKED) & load<u8>(clashes >> 8, UNBLOCKED + 256);
  }
}

/** The deal as one vector. The hole's lane is 255, and those of no cell hold anything. */
export function packDeal(deal: usize): v128 {
  const byPlace = i8x16.narrow_i16x8_u(joinFaces(v128.load(deal)), joinFaces(v128.load(deal, 16)));
  return i8x16.swizzle(byPlace, v128.load(PLACES));
}

function joinFaces(tiles: v128): v128 {
  return v128.and(v128.or(tiles, i16x8.shr_u(tiles, 4)), i16x8.splat(255));
}

export function prepareSteps(): void {
  // A study of several depths sets a new job for each batch.
  const shape = (job.rows << 8) | job.cols;
  if (shape === preparedShape) return;
  preparedShape = shape;
  const cells: u32 = job.cells;
  for (let hole: u32 = 0; hole < cells; hole++) {
    store<u8>(PLACES + hole, Grid.placeOf(hole));
    for (let double: u32 = 0; double < cells; double++) {
      for (let sides = Grid.sides(hole); sides; sides &= sides - 1) describeStep(double, hole, ctz(sides));
    }
  }
  for (let clashes: u32 = 0; clashes < 256; clashes++) {
    store<u8>(UNBLOCKED + clashes, unblockedBy(clashes));
    if (clashes < 128) store<u8>(UNBLOCKED + 256 + clashes, unblockedBy(clashes << 8));
  }
}

function describeStep(before: u32, hole: u32, side: u32): void {
  const step = Step.numbered(Step.number(before, hole) | side);
  const lanes = changetype<usize>(step);
  const from = Grid.neighbour(hole, side);
  const double = from === before ? hole : before;
  for (let cell: u32 = 0; cell < 16; cell++)
    store<u8>(lanes + cell, cell === from || cell >= <u32>job.cells ? NO_LANE : cell === hole ? from : cell);
  step.contacts = 0;
  for (let contact: u32 = 0; contact < CONTACTS; contact++) {
    const one = Grid.neighbour(from, load<u32>(ONE + 4 * contact));
    const other = Grid.neighbour(from, load<u32>(OTHER + 4 * contact));
    store<u8>(lanes + contact, load<u8>(lanes + one), offsetof<Step>("ones"));
    store<u8>(lanes + contact, load<u8>(lanes + other), offsetof<Step>("others"));
    if (one !== from && other !== from) step.contacts |= 1 << contact;
  }
  const detour = ~(Grid.tightSides(before, hole) >> side) & 1;
  step.next = Step.number(double, from) - (detour << STEP_BITS);
  step.sides = <u8>(Grid.sides(from) & ~(1 << (side ^ 1)));
  step.tightSides = step.sides & <u8>Grid.tightSides(double, from);
  step.wins = double === Grid.goal;
  step.halfDistance = <u8>((Grid.distance(double, from) + 1) >> 1);
  step.scene = Scene.cells(double);
}

/** Like faces meet when the one tile slides in; unlike faces when the tile above or below does. Opposite tiles stop each other. */
function unblockedBy(clashes: u32): u32 {
  let sides: u32 = 15;
  for (; clashes; clashes &= clashes - 1) {
    const contact = ctz(clashes);
    const one = load<u32>(ONE + 4 * contact);
    const other = load<u32>(OTHER + 4 * contact);
    if (one === (other ^ 1)) sides &= ~((1 << one) | (1 << other));
    else sides &= ~(1 << (contact < 10 ? one : min(one, other)));
  }
  return sides;
}
