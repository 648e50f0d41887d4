// A study file is known by its first bytes.

const OPENING_BYTES = 256;
export const STUDY_OPENING = /^\s*\{\s*"fichas"\s*:\s*"study"/;

export function opensLikeStudyFile(start: Uint8Array): boolean {
  return STUDY_OPENING.test(new TextDecoder().decode(start.subarray(0, OPENING_BYTES)));
}
