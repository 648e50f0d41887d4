/** Solves a deal, and plays a study that is long enough to need its two workers. */
export async function exercise({ deal, solve, study, verify }) {
  const position = deal({ game: "carril", seed: 1 });
  const { length, moves } = await solve(position, { optimal: true });
  const { won } = await study({ game: "suma", deals: 500_000, seed: 1, workers: 2 });
  return { length, status: verify(position, moves).status, won };
}
