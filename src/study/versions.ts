// Proved verdicts and lengths hold in every solver version, so several may play one study.

const byAge = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

/** Each version once, oldest first. */
export function joinVersions(...lists: readonly (readonly string[])[]): string[] {
  return [...new Set(lists.flat())].sort(byAge);
}

/** Orders studies by the version that began them. */
export function byFirstVersion(
  a: { readonly solverVersions: readonly string[] },
  b: { readonly solverVersions: readonly string[] },
): number {
  return byAge(a.solverVersions[0], b.solverVersions[0]);
}
