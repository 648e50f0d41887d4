import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameName } from "../browser.ts";
import { GAME_NAMES } from "../games/setup.ts";
import { titleOf } from "../wording/setup.ts";
import { Board } from "./board/board.tsx";
import { Caption, Solver, Toolbar } from "./panels/controls.tsx";
import { Help } from "./panels/help.tsx";
import { Moves } from "./panels/moves.tsx";
import { Parameters } from "./panels/parameters.tsx";
import { Status } from "./panels/status.tsx";
import { Button, closeDialog, Dialog, Notice, Segments } from "./panels/widgets.tsx";
import { linkError } from "./state/address.ts";
import { newDeal, switchGame } from "./state/dealer.ts";
import { language, words } from "./state/preferences.ts";
import { canSolve } from "./state/solver-support.ts";
import { position } from "./state/table.ts";
import { Study } from "./study/panel.tsx";
import { sayLinkError } from "./words/errors.ts";

const GAMES = Object.fromEntries(GAME_NAMES.map((game) => [game, titleOf({ game })])) as Record<
  GameName,
  string
>;

function Masthead({ onHelp }: { readonly onHelp: () => void }): JSX.Element {
  const { page } = words.value;
  const other = language.value === "en" ? "es" : "en";
  const switchLanguage = (): void => {
    language.value = other;
  };
  return (
    <header class="masthead">
      <h1>
        <img src="icon.svg" alt="" width="30" height="30" />
        <span>fichas</span>
      </h1>
      <Segments label={page.game} options={GAMES} value={position.value.game} onChange={switchGame} />
      <Button class="quiet brief" icon="help" label={page.help} onClick={onHelp} />
      <Button class="quiet" lang={other} label={page.otherLanguage} onClick={switchLanguage} />
    </header>
  );
}

export function App(): JSX.Element {
  const [dialog, setDialog] = useState<"help" | "parameters">();
  const { page, controls, parameters, errors } = words.value;
  const error = linkError.value;
  // A dialog is about the deal that it was opened on.
  useEffect(() => {
    addEventListener("hashchange", closeDialog);
    return () => removeEventListener("hashchange", closeDialog);
  }, []);
  return (
    <>
      <Masthead onHelp={() => setDialog("help")} />
      <main>
        {!canSolve && <Notice lead={errors.unsupported} />}
        {error && <Notice {...sayLinkError(words.value, error)} />}
        <div class="game">
          <div class="table">
            <Caption />
            <Board />
            <Status />
            <Toolbar />
          </div>
          <div class="side">
            <div class="dealing">
              <Button class="primary" label={controls.newDeal} onClick={() => newDeal()} />
              <Button icon="sliders" label={parameters.title} onClick={() => setDialog("parameters")} />
            </div>
            <Solver />
            <Moves />
          </div>
        </div>
        <Study />
      </main>
      {dialog && (
        <Dialog
          title={`${dialog === "help" ? page.help : parameters.title} · ${GAMES[position.value.game]}`}
          onClose={() => setDialog(undefined)}
        >
          {dialog === "help" ? <Help /> : <Parameters />}
        </Dialog>
      )}
    </>
  );
}
