import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { describeGame, LIMITS } from "../../../browser.ts";
import type { Question } from "../state/activity.ts";
import { ask, askGrade, askValues } from "../state/advisor.ts";
import { depth, faces, words } from "../state/preferences.ts";
import { ending, jump, link, match, position, step } from "../state/table.ts";
import { saySetup } from "../words/phrases.ts";
import { NumberField } from "./fields.tsx";
import { Button } from "./widgets.tsx";

const NOTICE_MS = 2500;

function CopyLink(): JSX.Element {
  const [label, setLabel] = useState<"copyLink" | "copied" | "notCopied">("copyLink");
  useEffect(() => {
    const timer = label === "copyLink" ? undefined : setTimeout(setLabel, NOTICE_MS, "copyLink");
    return () => clearTimeout(timer);
  }, [label]);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(new URL(link.value, location.href).href);
      setLabel("copied");
    } catch {
      setLabel("notCopied");
    }
  }
  return (
    <Button
      class={label === "copyLink" ? "quiet brief" : "quiet"}
      icon="link"
      label={words.value.board[label]}
      onClick={copy}
    />
  );
}

export function Caption(): JSX.Element {
  const hasNumerals = faces.value === "numerals";
  const toggle = (): void => {
    faces.value = hasNumerals ? "pips" : "numerals";
  };
  return (
    <div class="caption">
      <p>{saySetup(words.value, position.value, match.value.origin).join(" · ")}</p>
      <Button
        class="quiet brief"
        icon="numerals"
        label={words.value.board.numerals}
        isPressed={hasNumerals}
        onClick={toggle}
      />
      <CopyLink />
    </div>
  );
}

export function Toolbar(): JSX.Element {
  const { controls } = words.value;
  const { at, moves } = match.value;
  return (
    <div class="toolbar">
      <Button icon="restart" label={controls.restart} isOff={at === 0} onClick={() => jump(0)} />
      <Button icon="undo" label={controls.undo} isOff={at === 0} onClick={() => step(-1)} />
      <Button icon="redo" label={controls.redo} isOff={at === moves.length} onClick={() => step(1)} />
      <Button icon="hint" label={controls.hint} isOff={ending.value === "won"} onClick={() => ask("hint")} />
    </div>
  );
}

export function Solver(): JSX.Element {
  const { controls } = words.value;
  const form = useRef<HTMLFormElement>(null);
  function put(question: Question): void {
    if (form.current?.reportValidity()) ask(question);
  }
  const setDepth = (value: number | undefined): void => {
    depth.value = value;
  };
  function submit(event: Event): void {
    event.preventDefault();
    if (ending.value !== "won") put("solution");
  }
  return (
    <form class="card solver" ref={form} aria-label={controls.solver} onSubmit={submit}>
      <h2>{controls.solver}</h2>
      {(["check", "solution", "optimal"] as const).map((question) => (
        <Button
          key={question}
          class={question === "check" ? "wide" : ""}
          label={controls[question]}
          isOff={ending.value === "won"}
          onClick={() => put(question)}
        />
      ))}
      <Button
        class="wide"
        label={controls.values}
        isOff={ending.value === "won"}
        onClick={() => form.current?.reportValidity() && askValues()}
      />
      <Button class="wide" label={controls.grade} onClick={() => askGrade()} />
      {describeGame(position.value.game).takesDepth && (
        <NumberField
          label={controls.depth}
          note={controls.depthNote}
          blank={controls.noLimit}
          most={LIMITS.maxDepth}
          value={depth.peek()}
          onChange={setDepth}
        />
      )}
    </form>
  );
}
