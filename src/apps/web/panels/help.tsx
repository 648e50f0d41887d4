import { Fragment, type JSX } from "preact";
import { gameWords, words } from "../state/preferences.ts";
import { position } from "../state/table.ts";

export function Help(): JSX.Element {
  const { help, controls } = words.value;
  const { arrows, howToPlay, touch } = gameWords(position.value);
  const keys = [
    ["← ↑ → ↓", arrows],
    ["Enter", help.enter],
    ["Z", controls.undo],
    ["Y", controls.redo],
    ["H", controls.hint],
    ["Esc", help.escape],
  ];
  const byTouch = (
    <>
      <h3>{help.touch}</h3>
      <p>{touch}</p>
    </>
  );
  const isTouchFirst = matchMedia("(pointer: coarse)").matches;
  return (
    <div class="help">
      {howToPlay(position.value).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {isTouchFirst && byTouch}
      <h3>{help.keys}</h3>
      <dl>
        {keys.map(([key, action]) => (
          <Fragment key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{action}</dd>
          </Fragment>
        ))}
      </dl>
      {!isTouchFirst && byTouch}
    </div>
  );
}
