// A browser may refuse storage, and the page then works without it.

type Area = "localStorage" | "sessionStorage";

export function stored(area: Area, name: string): string | null {
  try {
    return window[area].getItem(`fichas.${name}`);
  } catch {
    return null;
  }
}

export function store(area: Area, name: string, text: string): void {
  try {
    // If there is no room for the text, an older one must not stand in for it.
    window[area].removeItem(`fichas.${name}`);
    window[area].setItem(`fichas.${name}`, text);
  } catch {}
}
