import { effect, signal } from "@preact/signals";
import type { Match } from "../model/match.ts";
import { jump, match, step } from "./table.ts";

const BEAT_MS = 650;

export const isPlaying = signal(false);
let isOwnMove = false;
let timer: ReturnType<typeof setTimeout> | undefined;

export function pause(): void {
  clearTimeout(timer);
  isPlaying.value = false;
}

function isAtEnd({ at, moves }: Match): boolean {
  return at === moves.length;
}

function beat(move: () => void): void {
  isOwnMove = true;
  move();
  isOwnMove = false;
  if (isAtEnd(match.value)) pause();
  else timer = setTimeout(beat, BEAT_MS, () => step(1));
}

/** Plays the rest of the line, or all of it again from its end. */
export function playBack(): void {
  pause();
  isPlaying.value = true;
  beat(() => (isAtEnd(match.value) ? jump(0) : step(1)));
}

// Whatever else changes the game takes over from the playback.
effect(() => {
  if (match.value && !isOwnMove) pause();
});
