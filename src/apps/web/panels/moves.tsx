import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { describeGame, formatTile, inspectMove } from "../../../browser.ts";
import type { Match } from "../model/match.ts";
import { advice } from "../state/activity.ts";
import { isPlaying, pause, playBack } from "../state/playback.ts";
import { words } from "../state/preferences.ts";
import { jump, match } from "../state/table.ts";
import { Icon } from "./icon.tsx";
import { Button, useMeasure } from "./widgets.tsx";

/** In pixels. */
const ROW = 32;
/** A line may have thousands of moves, so the list draws three pages of rows around those in view. */
const PAGE_ROWS = 30;

function Entry({ number }: { readonly number: number }): JSX.Element {
  const { positions, moves, at } = match.value;
  const [before, move, say, said] = [positions[number - 1], moves[number - 1], words.value, advice.value];
  const { tiles, direction } = inspectMove(before, move);
  const isBlamed =
    said?.kind === "answer" && said.blame?.firstLost === number && said.blame.lastWon === number - 1;
  return (
    <button
      type="button"
      class={isBlamed ? "blamed" : number > at ? "ahead" : ""}
      tabIndex={-1}
      aria-current={number === at ? "step" : undefined}
      onClick={() => jump(number)}
    >
      <small>{number}</small> {tiles.map(formatTile).join(" + ")}
      {direction && <Icon name={direction} />}
      {direction && <span class="unseen">{say.board.directions[direction]}</span>}
    </button>
  );
}

function Timeline(): JSX.Element {
  const { controls } = words.value;
  const { moves, at } = match.value;
  function play(): void {
    document.querySelector(".felt")?.scrollIntoView({ block: "nearest" });
    playBack();
  }
  return (
    <div class="timeline">
      {isPlaying.value ? (
        <Button class="bare" icon="pause" label={controls.pause} onClick={pause} />
      ) : (
        <Button class="bare" icon="play" label={controls.playBack} onClick={play} />
      )}
      <input
        type="range"
        min={0}
        max={moves.length}
        value={at}
        aria-label={controls.timeline}
        onInput={({ currentTarget }) => jump(currentTarget.valueAsNumber)}
        // After a drag, the arrow keys are the board's again.
        onPointerUp={({ currentTarget }) => requestAnimationFrame(() => currentTarget.blur())}
      />
      <span>
        {at} / {moves.length}
      </span>
    </div>
  );
}

/** Pixels for the widest entry: its number, its tiles and an arrow. */
function entryWidth({ positions: [deal], moves }: Match): number {
  const { tilesPerMove } = describeGame(deal.game);
  const widest = new Array(tilesPerMove).fill(formatTile([deal.suits - 1, deal.suits - 1])).join(" + ");
  return 44 + 7.2 * (String(moves.length).length + widest.length);
}

function List(): JSX.Element {
  const { moves, at } = match.value;
  const list = useRef<HTMLDivElement>(null);
  const width = useMeasure(list, ({ clientWidth }) => clientWidth) ?? 0;
  const [page, setPage] = useState(0);
  const cols = Math.max(1, Math.floor(width / entryWidth(match.value)));
  useLayoutEffect(() => {
    const element = list.current as HTMLElement;
    element.scrollTop = ROW * (Math.floor((at - 1) / cols) - Math.floor(element.clientHeight / ROW / 2));
  }, [at, moves, cols]);
  const top = Math.max(0, page - 1) * PAGE_ROWS;
  const first = top * cols + 1;
  const numbers = moves.slice(first - 1, (top + 3 * PAGE_ROWS) * cols).map((_, order) => first + order);
  const height = ROW * Math.ceil(moves.length / cols);
  return (
    <div
      class="list"
      ref={list}
      onScroll={({ currentTarget }) => setPage(Math.floor(currentTarget.scrollTop / ROW / PAGE_ROWS))}
    >
      <ol start={first} style={{ "--cols": cols, "--row": `${ROW}px`, "--top": top, height: `${height}px` }}>
        {numbers.map((number) => (
          <li key={number}>
            <Entry number={number} />
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Moves(): JSX.Element {
  const { controls } = words.value;
  return (
    <section class="card moves" aria-label={controls.moves}>
      <h2>{controls.moves}</h2>
      {match.value.moves.length === 0 ? (
        <p>{controls.noMoves}</p>
      ) : (
        <>
          <Timeline />
          <List />
        </>
      )}
    </section>
  );
}
