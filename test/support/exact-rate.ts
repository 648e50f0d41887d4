// Suma's win rate by enumeration, sharing nothing with the core. A tile is turned up only when play reaches it.

export interface Board {
  readonly suits: number;
  readonly rows: number;
  readonly cols: number;
  readonly columnSum: boolean;
  readonly leaveOne?: boolean;
}

const HIDDEN = -1;

export function exactRate({ suits, rows, cols, columnSum }: Board): number {
  const sum = 2 * (suits - 1);
  const full = Array<number>(sum + 1).fill(0);
  for (let high = 0; high < suits; high++) for (let low = 0; low <= high; low++) full[high + low]++;
  const stock = [...full];
  /** Column after column, from the foot up. */
  const totals = Array<number>(rows * cols).fill(HIDDEN);
  const gone = Array<number>(cols).fill(0);
  const visits = new Float64Array((rows + 1) ** cols);
  const strides = gone.map((_, column) => (rows + 1) ** column);
  let visit = 0;
  let reached: number | undefined;

  function totalAt(column: number, up: number): number {
    if (gone[column] + up >= rows) return Number.NaN;
    const cell = column * rows + gone[column] + up;
    if (totals[cell] !== HIDDEN) return totals[cell];
    reached ??= cell;
    return Number.NaN;
  }

  /** Whether the tiles that are face up win. */
  function wins(position: number, left: number): boolean {
    if (left < 2) return true;
    if (visits[position] === visit) return false;
    visits[position] = visit;
    for (let one = 0; one < cols; one++) {
      const foot = totalAt(one, 0);
      for (let other = columnSum ? one : one + 1; other < cols; other++) {
        if (foot + totalAt(other, +(other === one)) !== sum) continue;
        gone[one]++;
        gone[other]++;
        const isWon = wins(position + strides[one] + strides[other], left - 2);
        gone[one]--;
        gone[other]--;
        if (isWon) return true;
      }
    }
    return false;
  }

  const isUnseen = (total: number): boolean =>
    2 * total !== sum && stock[total] + stock[sum - total] === 2 * full[total];

  function rate(hidden: number): number {
    visit++;
    reached = undefined;
    if (wins(0, rows * cols)) return 1;
    const cell = reached;
    if (cell === undefined) return 0;
    let ways = 0;
    // Totals that are still unseen, and as common as each other, lead to the same rate.
    const unseen: number[] = [];
    for (let total = 0; total <= sum; total++) {
      if (stock[total] === 0) continue;
      const isAlike = isUnseen(total);
      let then = isAlike ? unseen[full[total]] : undefined;
      if (then === undefined) {
        totals[cell] = total;
        stock[total]--;
        then = rate(hidden - 1);
        stock[total]++;
        if (isAlike) unseen[full[total]] = then;
      }
      ways += stock[total] * then;
    }
    totals[cell] = HIDDEN;
    return ways / hidden;
  }

  return rate(rows * cols);
}

/** What `exactRate` gives for 5 suits in 5×3, which takes it a minute. */
export const FIVE_BY_THREE: readonly (Board & { readonly rate: number })[] = [
  { suits: 5, rows: 5, cols: 3, leaveOne: true, columnSum: true, rate: 0.029290934814744336 },
  { suits: 5, rows: 5, cols: 3, leaveOne: true, columnSum: false, rate: 0.0032010458677125342 },
];
