export interface Numbers {
  count(value: number): string;
  /** "1 move", "2 moves" */
  counted(value: number, one: string, many?: string): string;
  percent(share: number, decimals: number): string;
}

export function numbersIn(locale: string): Numbers {
  const count = new Intl.NumberFormat(locale, { maximumFractionDigits: 0 }).format;
  return {
    count,
    counted: (value, one, many = `${one}s`) => `${count(value)} ${value === 1 ? one : many}`,
    percent: (share, decimals) =>
      share.toLocaleString(locale, {
        style: "percent",
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals,
      }),
  };
}
