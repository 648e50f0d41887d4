import { computed, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Domino } from "../board/domino.tsx";
import { advice, work } from "../state/activity.ts";
import { words } from "../state/preferences.ts";
import { match, refusal } from "../state/table.ts";
import { sayMove } from "../words/phrases.ts";
import { currentMessage } from "./messages.ts";
import { Button, Clock, Problem } from "./widgets.tsx";

const isBusy = computed(() => work.value !== undefined);

/** For screen readers, which do not see a tile slide. */
function LastMove(): JSX.Element {
  const { positions, moves, at } = match.value;
  const say = words.value;
  return (
    <p class="unseen" aria-live="polite">
      {at > 0 && say.status.played(at, sayMove(say, positions[at - 1], moves[at - 1]))}
    </p>
  );
}

export function Status(): JSX.Element {
  const { tone, sentences, figures = [], tile, actions = [] } = currentMessage(words.value);
  const said = advice.value;
  const panel = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    if (!refusal.value && !isBusy.value) return;
    requestAnimationFrame(() => panel.current?.scrollIntoView({ block: "nearest" }));
  });
  return (
    <div class={`status ${tone}`} ref={panel} tabIndex={-1}>
      <LastMove />
      {tile && <Domino tile={tile} />}
      <div class="message">
        {said?.kind === "failure" && <Problem error={said.error} />}
        <p role="status">{sentences.filter(Boolean).join(" ")}</p>
        <small>{figures.filter(Boolean).join(" · ")}</small>
        {isBusy.value && <Clock />}
      </div>
      {actions.map((action) => action && <Button key={action[0]} label={action[0]} onClick={action[1]} />)}
    </div>
  );
}
