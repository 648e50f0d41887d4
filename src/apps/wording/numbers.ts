// Written by hand: loading Intl would take longer than solving a deal.

/** 1,234,567 */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** 1 move, 2 moves */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** 1.23M, to three figures. The options read it back. */
export function compact(value: number): string {
  const rounded = Number(value.toPrecision(3));
  const power = Math.max(0, Math.min(4, Math.floor(Math.log10(rounded) / 3)));
  return `${Number((rounded / 1000 ** power).toPrecision(3))}${["", "k", "M", "G", "T"][power]}`;
}

/** `null` was not measured. */
export function percent(share: number | null, decimals = 1): string {
  return share === null ? "–" : `${(share * 100).toFixed(decimals)}%`;
}

/** The decimals of a percentage that an interval makes worth showing. */
export function decimalsFor([low, high]: readonly [number, number]): number {
  return Math.max(1, Math.min(6, Math.ceil(-Math.log10((high - low) * 100)) + 1));
}

export function bytes(count: number): string {
  const [unit, name] = count >= 2 ** 30 ? [2 ** 30, "GB"] : [2 ** 20, "MB"];
  return `${Number((count / unit).toFixed(2))}${name}`;
}

export function duration(seconds: number): string {
  if (seconds < 59.5) return `${Number(seconds.toPrecision(2))} s`;
  const whole = Math.round(seconds);
  const minutes = Math.floor(whole / 60);
  if (minutes < 60) return `${minutes} min ${whole % 60} s`;
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? `${hours} h ${minutes % 60} min` : counted(Math.round(hours / 24), "day");
}
