import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../state/preferences.ts";
import { type Said, sayError } from "../words/errors.ts";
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

/** A button that goes away with the focus hands it to the nearest focusable panel: to a button there, if any. */
function passFocus(button: HTMLElement): void {
  if (document.activeElement !== button) return;
  const panel = button.closest<HTMLElement>('[tabindex="-1"]');
  queueMicrotask(() => (panel?.querySelector("button") ?? panel)?.focus({ preventScroll: true }));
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
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const element = button.current as HTMLElement;
    return () => passFocus(element);
  }, []);
  return (
    <button
      ref={button}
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

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    element.showModal();
    // Closed before it is removed, so that the browser hands the focus back.
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <Button class="quiet bare" icon="close" label={words.value.page.close} onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}

export function Notice({ lead, cause }: Said): JSX.Element {
  return (
    <p class="problem" role="alert">
      {lead} {cause && <small>{cause}</small>}
    </p>
  );
}

export function Problem({ error }: { readonly error: unknown }): JSX.Element {
  // For whoever hosts the page, since the notice leaves the error's own words out.
  useEffect(() => console.warn(error), [error]);
  return <Notice {...sayError(words.value, error)} />;
}

/** The time since it appeared, which shows that work goes on when it has nothing else to report. */
export function Clock(): JSX.Element {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const began = performance.now();
    const timer = setInterval(() => setSeconds(Math.round((performance.now() - began) / 1000)), 1000);
    return () => clearInterval(timer);
  }, []);
  return <small class="clock">{seconds > 0 && words.value.page.seconds(seconds)}</small>;
}

/** Something read off an element before it is first painted, and again whenever its size changes. */
export function useMeasure<Value>(
  holder: RefObject<HTMLElement | null>,
  read: (element: HTMLElement) => Value,
): Value | undefined {
  const [value, setValue] = useState<Value>();
  useLayoutEffect(() => {
    const element = holder.current as HTMLElement;
    const measure = (): void => setValue(read(element));
    measure();
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, [holder]);
  return value;
}
