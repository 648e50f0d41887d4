import type { JSX } from "preact";
import { formatTile } from "../../../browser.ts";
import { Icon } from "../panels/icon.tsx";
import { words } from "../state/preferences.ts";
import { pick } from "../state/table.ts";
import type { Words } from "../words/en.ts";
import { sayValue } from "../words/phrases.ts";
import { Domino } from "./domino.tsx";
import type { Marks } from "./marks.ts";

interface Props {
  readonly cell: number;
  readonly cols: number;
  readonly marks: Marks;
  readonly isTabStop: boolean;
}

const SIGNS = { won: "✓", lost: "✗", unknown: "?" };

function label(
  say: Words,
  { cell, cols, marks: { tile, is, direction, values, showsLength } }: Props,
): string {
  const { board } = say;
  return [
    tile ? formatTile(tile) : is.hole ? board.hole : board.empty,
    board.place(Math.floor(cell / cols) + 1, (cell % cols) + 1),
    ...(["runner", "goal", "hinted", "jammed", "playable"] as const)
      .filter((mark) => is[mark])
      .map((mark) => board[mark]),
    ...(direction ? [board.directions[direction]] : []),
    ...values.map((value) => sayValue(say, value, showsLength)),
  ].join(", ");
}

export function Square(props: Props): JSX.Element {
  const { cell, marks, isTabStop } = props;
  const { tile, is, direction, clash, from, leaving, ghost, values, showsLength } = marks;
  const looks = Object.entries(is).flatMap(([look, isOn]) => (isOn ? look : []));
  return (
    <button
      type="button"
      class={["square", ...looks].join(" ")}
      data-cell={cell}
      tabIndex={isTabStop ? 0 : -1}
      aria-label={label(words.value, props)}
      aria-pressed={is.chosen || undefined}
      onClick={() => pick(cell)}
    >
      {/* A new key starts the animation afresh. */}
      {tile && <Domino key={formatTile(tile)} tile={tile} clash={clash} from={from} />}
      {leaving && <Domino key="leaving" class="leaving" tile={leaving} />}
      {ghost && <Domino key={`ghost ${ghost.tile}`} class="ghost" {...ghost} />}
      {direction && <span class={`pointer ${direction}`} />}
      {values.length > 0 && (
        <span class="values">
          {values.map(({ verdict, length, optimal }) => (
            <span key={verdict} class={verdict}>
              {SIGNS[verdict]}
              {showsLength && length !== null && ` ${optimal ? "" : "≤"}${length}`}
            </span>
          ))}
        </span>
      )}
      {is.goal && (
        <span class="flag">
          <Icon name="flag" />
        </span>
      )}
    </button>
  );
}
