import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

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
