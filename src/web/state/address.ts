// Keeps the address and the table in step. Each deal is one entry in the history, so Back returns to it.

import { effect, signal } from "@preact/signals";
import { LinkError, readLink } from "../model/link.ts";
import { awaitsDeal, type Match } from "../model/match.ts";
import { link, match, show } from "./table.ts";

/** Browsers ignore or refuse an address that changes many times a second. */
const RETRY_MS = 1000;

export const linkError = signal<LinkError | undefined>(undefined);

/** The game that the address stands for. A bad link stays there to be mended until the game changes. */
let written: Match | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

function read(): void {
  clearTimeout(retry);
  linkError.value = undefined;
  try {
    written = location.hash.length > 1 ? readLink(location.hash) : undefined;
    if (written) show(written);
    else write();
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    written = match.peek();
    linkError.value = error;
  }
}

function write(): void {
  const game = match.peek();
  if (game === written) return;
  clearTimeout(retry);
  const isOtherDeal = written && written.positions[0] !== game.positions[0] && !awaitsDeal(written);
  const isNewEntry = isOtherDeal || linkError.peek();
  try {
    history[isNewEntry ? "pushState" : "replaceState"](null, "", link.peek());
  } catch {}
  if (location.hash === link.peek()) written = game;
  else retry = setTimeout(write, RETRY_MS);
  linkError.value = undefined;
}

export function followAddress(): void {
  read();
  addEventListener("hashchange", read);
  effect(() => {
    if (match.value) write();
  });
}
