import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { FichasError, LIMITS } from "../../browser.ts";
import { sayProblem } from "../../wording/problems.ts";
import { language, words } from "../state/preferences.ts";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  readonly label: string;
  readonly onClick: () => void;
  readonly icon?: IconName;
  readonly class?: string;
  readonly lang?: string;
  readonly isOff?: boolean;
  readonly isPressed?: boolean;
}

/** One that is off can still hold the focus, which the last Undo would otherwise drop. */
export function Button({
  label,
  onClick,
  icon,
  class: look = "",
  lang,
  isOff,
  isPressed,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${look}`}
      lang={lang}
      aria-disabled={isOff}
      aria-pressed={isPressed}
      onClick={isOff ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: Readonly<Record<Value & string, string>>;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Segments<Value extends string>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset class="segments" aria-label={label}>
      {(Object.keys(options) as Value[]).map((each) => (
        <Button key={each} label={options[each]} isPressed={each === value} onClick={() => onChange(each)} />
      ))}
    </fieldset>
  );
}

interface CheckProps {
  /** Its name, and what it does. */
  readonly text: readonly string[];
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
  readonly isFixed?: boolean;
}

export function Check({ text: [name, note], isOn, onChange, isFixed }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={isOn}
        disabled={isFixed}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>
        {name}
        <small>{note}</small>
      </span>
    </label>
  );
}

interface NumberProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly onChange: (value: number | undefined) => void;
  readonly least?: number;
  readonly most?: number;
  /** What it means when left empty. Without this it must be filled. */
  readonly blank?: string;
  readonly note?: string;
}

export function NumberField({
  label,
  value,
  onChange,
  least = 0,
  most = LIMITS.maxInteger,
  blank,
  note,
}: NumberProps): JSX.Element {
  return (
    <label class="field">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        type="number"
        inputMode="numeric"
        min={least}
        max={most}
        required={!blank}
        placeholder={blank}
        defaultValue={value}
        onInput={({ currentTarget: field }) => onChange(field.value === "" ? undefined : field.valueAsNumber)}
      />
    </label>
  );
}

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Closing goes through the element, so that the browser hands the focus back. */
export function closeDialog(): void {
  document.querySelector("dialog")?.close();
}

export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <header>
        <h2 id={heading}>{title}</h2>
        <Button class="quiet bare" icon="close" label={words.value.page.close} onClick={closeDialog} />
      </header>
      {children}
    </dialog>
  );
}

/** A lead, then the particulars. Those that have no sentence in the reader's language stay in English. */
export function Problem({ error, lead }: { readonly error: unknown; readonly lead?: string }): JSX.Element {
  const { errors } = words.value;
  const known = [error, (error as Error | undefined)?.cause].find((each) => each instanceof FichasError);
  const said = known?.problem && sayProblem(known.problem, language.value);
  return (
    <p class="problem" role="alert">
      {lead ?? ((known && errors[known.code]) || errors.other)}{" "}
      <small lang={said ? undefined : "en"}>
        {said ?? (error instanceof Error ? error.message : String(error))}
      </small>
    </p>
  );
}
