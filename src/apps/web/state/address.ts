// Keeps the browser's history and the page in step. Each visit to a match is an entry, and so is an open
// dialog. An entry names its match, so that Back and Forward show that as it was last left, and never an older copy.

import { batch, effect, signal } from "@preact/signals";
import { FichasError } from "../../../browser.ts";
import { readLink, writeLink } from "../model/link.ts";
import { awaitsDeal, type Match } from "../model/match.ts";
import { idOf, keptAs } from "./kept.ts";
import { link, match, show } from "./table.ts";

export type DialogName = "help" | "parameters";

/** As `history.state`. */
interface Entry {
  /** A bad link has none. */
  readonly id: string | undefined;
  readonly hash: string;
  /** When it was made, which tells Back from Forward. */
  readonly time: number;
  readonly dialog?: DialogName | undefined;
}

/** Browsers ignore or refuse an address that changes many times a second. */
const RETRY_MS = 1000;

export const dialog = signal<DialogName | undefined>(undefined);
export const linkError = signal<FichasError | undefined>(undefined);

let entry: Entry;
/** What the entry stands for. A bad link stays in the address, to be mended, until this changes. */
let written: Match;
/** The played matches that Back has left, which a new entry would drop from the history. */
const ahead = new Map<string, Match>();
let isLeavingDialog = false;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Nothing for an address that was typed or followed. */
function ownEntry(): Entry | undefined {
  return history.state?.hash === location.hash ? history.state : undefined;
}

function read(): void {
  const own = ownEntry();
  const isExpected = isLeavingDialog && own;
  isLeavingDialog = false;
  if (isExpected) entry = own;
  else arriveAt(own);
  write();
}

function arriveAt(own: Entry | undefined): void {
  const left = match.peek();
  if (own && own.time < entry?.time && left.moves.length > 0) ahead.set(idOf(left), left);
  let error: FichasError | undefined;
  try {
    written = (own?.id && keptAs(own.id)) || (location.hash.length > 1 ? readLink(location.hash) : left);
  } catch (cause) {
    if (!(cause instanceof FichasError)) throw cause;
    [written, error] = [left, cause];
  }
  ahead.delete(idOf(written));
  entry = own ?? { id: undefined, hash: location.hash, time: Date.now() };
  batch(() => {
    linkError.value = error;
    dialog.value = own?.dialog;
    if (written !== left) show(written);
  });
}

/** Throws if the browser has not taken it. */
function put(how: "pushState" | "replaceState", fields: Omit<Entry, "time">): void {
  const next = { ...fields, time: how === "pushState" ? Math.max(Date.now(), entry.time + 1) : entry.time };
  history[how](next, "", next.hash);
  if (ownEntry()?.time !== next.time || location.hash !== next.hash)
    throw new Error("The address is unchanged");
  entry = next;
}

/** What lay ahead moves behind the present entry, so that Back still reaches its moves. */
function push(fields: Omit<Entry, "time">): void {
  const present = entry;
  if (fields.id) ahead.delete(fields.id);
  for (const [id, left] of ahead) put("pushState", { id, hash: writeLink(left) });
  if (ahead.size > 0) put("pushState", present);
  ahead.clear();
  put("pushState", fields);
}

function bringUpToDate(): void {
  const [game, wanted] = [match.peek(), dialog.peek()];
  const isBad = linkError.peek() !== undefined;
  const fields =
    isBad && game === written ? { id: undefined, hash: entry.hash } : { id: idOf(game), hash: link.peek() };
  const isOther = game !== written && (isBad || idOf(game) !== idOf(written));
  // A deal that comes from a dialog takes the dialog's entry.
  if (isOther && !entry.dialog && (isBad || !awaitsDeal(written))) push(fields);
  else
    put("replaceState", {
      ...fields,
      dialog: isOther ? undefined : entry.dialog && (wanted ?? entry.dialog),
    });
  written = game;
  if (fields.id) linkError.value = undefined;
  if (wanted && !entry.dialog) push({ ...fields, dialog: wanted });
  isLeavingDialog = !wanted && entry.dialog !== undefined;
  if (isLeavingDialog) history.back();
}

function write(): void {
  clearTimeout(retry);
  try {
    if (!isLeavingDialog) bringUpToDate();
  } catch {
    retry = setTimeout(write, RETRY_MS);
  }
}

export function followAddress(): void {
  arriveAt(ownEntry());
  addEventListener("popstate", read);
  // A page that the browser had put aside may have been played on in another load.
  addEventListener("pageshow", ({ persisted }) => persisted && read());
  effect(() => {
    void [match.value, dialog.value];
    write();
  });
}
